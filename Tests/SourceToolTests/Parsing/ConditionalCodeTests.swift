import Testing

@testable import SourceTool

struct ConditionalCodeTests {
  private func active(_ text: String) -> String {
    project(text).files[0].tree.description.squeezed
  }

  private func branch(takenFor condition: String) -> String {
    active("#if \(condition)\nyes\n#else\nno\n#endif").filter(\.isLetter)
  }

  @Test(arguments: [
    "true", "os(iOS)", "!os(macOS)", "os(tvOS) || os(iOS)", "(os(iOS))", "arch(arm64)", "!DEBUG",
    "canImport(UIKit)", "canImport(UIKit.UIView)", "canImport(UIKit, _version: 2)",
    "canImport(CoreGraphics)", "canImport(Foundation)", "swift(>=4.2)", "swift(>=5.10)",
    "swift(>=5.10.0)", "swift(<6)", "compiler(>=6.0)", "compiler(>=5.9.2)", "_endian(little)",
    "hasAttribute(retroactive)", "os(iOS) && !targetEnvironment(macCatalyst)",
  ])
  func anIPhoneBuildTakesTheBranch(condition: String) {
    #expect(branch(takenFor: condition) == "yes")
  }

  @Test(arguments: [
    "false", "os(Linux)", "os(macOS)", "os(visionOS)", "arch(x86_64)", "DEBUG", "canImport(AppKit)",
    "canImport(SnapKit)", "targetEnvironment(simulator)", "swift(>=6)", "swift(>=5.10.1)",
    "swift(<5)", "compiler(<6)", "compiler(>=99)", "_runtime(_ObjC)", "hasFeature(ExistentialAny)",
    "(arch(i386) || arch(x86_64)) && os(iOS)",
  ])
  func anIPhoneBuildSkipsTheBranch(condition: String) {
    #expect(branch(takenFor: condition) == "no")
  }

  @Test(arguments: 0..<8)
  func andBindsTighterThanOr(bits: Int) {
    let a = bits & 1 != 0
    let b = bits & 2 != 0
    let c = bits & 4 != 0
    #expect(branch(takenFor: "\(a) || \(b) && \(c)") == (a || (b && c) ? "yes" : "no"))
    #expect(branch(takenFor: "\(a) && \(b) || !\(c)") == ((a && b) || !c ? "yes" : "no"))
  }

  @Test func onlyTheFirstClauseThatHoldsStaysAndLinesKeepTheirNumbers() {
    let text = "#if os(tvOS)\na\n#elseif os(iOS)\nb\n#elseif true\nc\n#else\nd\n#endif\ne"
    #expect(active(text).lines == ["", "", "", "b", "", "", "", "", "", "e"])
  }

  @Test func aNestedConditionCountsOnlyInsideAnActiveClause() {
    let text = """
      #if os(iOS)
        #if DEBUG
          a
        #else
          b
        #endif
      #else
        #if true
          c
        #endif
      #endif
      """
    #expect(active(text).filter(\.isLetter) == "b")
  }

  @Test(arguments: [
    "class A {\n#if os(tvOS)\nvar gone = 1\n#endif\n}",
    "func f() {\n#if os(tvOS)\ngone()\n#endif\n}",
    "switch x {\n#if os(tvOS)\ncase .gone: break\n#endif\ndefault: break\n}",
    "let x = y\n#if os(tvOS)\n.gone()\n#endif",
    "#if os(tvOS)\n@gone\n#endif\nclass A {}",
  ])
  func aConditionIsEvaluatedWhereverItMayStand(text: String) {
    #expect(!active(text).contains("gone"))
    #expect(!active(text).contains("#"))
  }

  @Test func aDirectiveInACommentOrAStringIsOnlyText() {
    let text = "/*\n#if false\n*/\nlet s = \"\"\"\n#endif\n\"\"\""
    #expect(active(text) == text)
  }

  @Test(arguments: [
    "os(iOS", "os()", "planet(Mars)", "1", "true + true", "(true, true)", "swift(5)", "swift(>5)",
    "swift(>=five)",
  ])
  func aMalformedConditionIsLeftForTheCompiler(condition: String) {
    let text = "#if \(condition)\nclass Grid: UICollectionViewLayout {}\n#endif"
    #expect(active(text) == text)
  }

  @Test func aLayoutIsStillFoundInsideAnUnfinishedCondition() throws {
    #expect(try prepare("#if os(iOS)\nclass Grid: UICollectionViewLayout {}").name == "Grid")
  }

  @Test func aLayoutForAnotherPlatformIsNoRival() throws {
    let text = """
      #if os(tvOS)
        class Shelf: UICollectionViewLayout {}
      #else
        class Grid: UICollectionViewLayout {}
      #endif
      """
    #expect(try prepare(text).name == "Grid")
  }
}
