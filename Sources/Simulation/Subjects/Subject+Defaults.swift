import CollectionKit
import Reports

// What can be done with a data source of which nothing is known but UIKit's protocol.
extension Subject {
  var startingLayout: LayoutChoice? { nil }

  func asCurrent<Result>(_ body: () -> Result) -> Result {
    body()
  }

  var items: any ItemCatalog {
    AnonymousItems(counts: view.peekAtDataSourceCounts())
  }

  var countedItems: any ItemCatalog {
    view.cachedItemCounts.map(AnonymousItems.init) ?? items
  }

  func content(shownBy cell: UICollectionReusableView) -> CellContent? { nil }

  func truncates(_ text: String, in size: CGSize) -> Bool { false }

  func run(_ command: DataCommand) -> Effects {
    Effects(watching: view) {
      guard case .reload = command else { throw dataIsNotTheShells }
      view.reloadData()
    }
  }

  func diff(to sections: [NamedSection], asSwift: Bool) throws -> Answer {
    throw dataIsNotTheShells
  }

  func settings(ofSection section: Int) throws -> [LayoutSetting] {
    throw dataIsNotTheShells
  }

  func makeTwin(frame: CGRect) -> (any Subject)? { nil }

  func commandsForSampleData(counts: [Int]) -> [Command] { [] }

  var extraScenarios: [Scenario] { [] }

  func randomCommand(using generator: inout SeededGenerator) -> Command {
    let move = generator.pick(RandomMove.weighted)
    return .viewport(move.command(using: &generator))
  }

  private var dataIsNotTheShells: Diagnostic {
    .error(
      .notApplicable, "this works on the shell's own model, and the view has another data source")
  }
}
