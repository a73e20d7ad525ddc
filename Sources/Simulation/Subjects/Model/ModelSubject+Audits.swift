import BatchUpdates
import CollectionKit
import Reports

// The model can be given any data, so `check` and `fuzz` try a layout on more than the session
// holds.
extension ModelSubject {
  private static let sampleSizes: SizeRule = .random(low: 60, high: 160, seed: 7)
  private static let mostSampleSections: Int = 8

  func makeTwin(frame: CGRect) -> (any Subject)? {
    let twin = ModelSubject(frame: frame)
    twin.store.model = store.model
    return twin
  }

  func commandsForSampleData(counts: [Int]) -> [Command] {
    [.data(.counts(counts)), .edit(.both, .size(nil, Self.sampleSizes))]
  }

  var extraScenarios: [Scenario] { [unevenEnd, updates, severalSections] }

  func randomCommand(using generator: inout SeededGenerator) -> Command {
    RandomEdit(counts: store.model.counts, using: &generator).command(using: &generator)
  }

  /// A tall item just before a flat last one shows a content size that is taken from the last item.
  private var unevenEnd: Scenario {
    func resize(item: Int, to size: RelativeSize) -> Command {
      .edit(.both, .size([.path(ItemPath(0, item))], .exact(size)))
    }

    let count = 27
    return Scenario(commands: [
      .data(.counts([count])),
      resize(item: count - 2, to: RelativeSize(60, 300)),
      resize(item: count - 1, to: RelativeSize(160, 20)),
      .viewport(.scrollToEnd),
    ])
  }

  /// One of each kind of update, the last of them at the end of the data.
  private var updates: Scenario {
    let last = Scenario.standardItemCount - 1
    let updates: [Update] = [
      .insert(ItemPath(0, 1)),
      .delete(ItemPath(0, 3)),
      .move(ItemPath(0, 0), to: ItemPath(0, 5)),
      .delete(ItemPath(0, last)),
    ]
    let showEnd = Command.viewport(.scrollToItem(.path(ItemPath(0, last - 1)), nil))
    return Scenario(
      commands: updates.map { .edit(.both, Edit($0)) } + [showEnd], needsSoundCache: true)
  }

  /// Sections of different lengths, with headers if the layout can have them and has none.
  private var severalSections: Scenario {
    // A layout that was written for a given number of sections is not at fault for having no
    // others.
    let layout = view.collectionViewLayout
    let fewest = layout.definesEachSection ? 1 : 2
    let sectionCount = max(fewest, min(Self.mostSampleSections, store.model.sectionCount))
    let longest = 24
    var scenario = Scenario(
      counts: (0..<sectionCount).map { longest - 2 * $0 }, commands: Scenario.scrolls)

    let header = layout.inheritedSettings.first { $0.name == "headerReferenceSize" }
    if let header, header.read() == .size(.zero) {
      scenario.settings = [.set(header.name, .size(CGSize(width: 40, height: 40)), section: nil)]
    }
    return scenario
  }
}
