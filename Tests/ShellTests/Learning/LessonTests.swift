import Reports
import Testing

@testable import Shell

struct LessonTests {
  private func lesson(_ text: String) throws -> Lesson {
    try Lesson(
      lines: text.split(separator: "\n", omittingEmptySubsequences: false).map(String.init))
  }

  @Test func commentaryAndCommandsAreSortedIntoParts() throws {
    let lesson = try lesson(
      """
      # Lesson: Title
      # One
      # paragraph.
      #
      # Another.
      cvsh> data 1
      # task: Add
      # an item.
      # hint: Try
      # `add`.
      # HINT: Really.
      cvsh> add
      # The author's own note.
      cvsh> items
      cvsh> expect items A B
      cvsh> rotate
      # The end.
      """)

    let outline = lesson.parts.map { part in
      switch part {
      case .prose(let paragraphs): paragraphs
      case .command(let statement): [statement.text]
      case .task(let task): [task.text] + task.hints + (task.solution + task.goals).map(\.text)
      }
    }
    #expect(lesson.title == "Title")
    #expect(
      outline == [
        ["One paragraph.", "Another."],
        ["data 1"],
        ["Add an item.", "Try `add`.", "Really.", "add", "items", "expect items A B"],
        ["rotate"],
        ["The end."],
      ])
    #expect(lesson.tasks.map(\.goals.count) == [1])
  }

  @Test(arguments: [
    "cvsh> data 1",
    "# task: No goal.\ncvsh> data 1",
    "# task: No solution.\ncvsh> expect items A",
  ])
  func anIncompleteLessonIsRefused(text: String) {
    #expect(throws: Diagnostic.self) { try lesson(text) }
  }

  @Test(arguments: [("roles", 0), ("FLOW", 1), ("2", 1), ("0", nil), ("99", nil), ("x", nil)])
  func aLessonIsFoundByNameOrNumber(name: String, index: Int?) {
    #expect(Course.index(of: name) == index)
  }
}
