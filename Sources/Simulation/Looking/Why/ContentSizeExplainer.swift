import CollectionKit
import Reports

/// Answers `why content`.
@MainActor
struct ContentSizeExplainer {
  let world: World

  private var view: UICollectionView { world.view }

  func explain() -> Answer {
    let own = (world.layout as? any ExplainableLayout)?.derivationOfContentSize()
    var derivation = own ?? world.layout.inheritedDerivationOfContentSize() ?? Derivation()
    if derivation.steps.isEmpty { addOutsideView(to: &derivation) }

    let range = view.scrollRange
    derivation.add("So the offset can go from \(range.start.spelled) to \(range.end.spelled).")
    return .derivation(title: "The content size is \(view.contentSize.spelled)", derivation)
  }

  private func addOutsideView(to derivation: inout Derivation) {
    derivation.add(OutsideView.opening)
    let all = view.allAttributes()
    if let lowest = all.max(by: { $0.frame.maxY < $1.frame.maxY }) {
      derivation.add("The lowest frame, \(lowest.key), ends at y = \(lowest.frame.maxY.spelled).")
    }
    if let rightmost = all.max(by: { $0.frame.maxX < $1.frame.maxX }) {
      derivation.add(
        "The rightmost, \(rightmost.key), ends at x = \(rightmost.frame.maxX.spelled).")
    }
  }
}
