import BatchUpdates
import CollectionKit
import Reports

/// Answers `why`: from the layout's own account where it has one, and otherwise from what can be seen of it.
@MainActor
struct Explainer {
  let inquiry: Inquiry

  private var world: World { inquiry.world }
  private var view: UICollectionView { world.view }

  func frame(of path: ItemPath) throws -> Answer {
    let attributes: UICollectionViewLayoutAttributes = try inquiry.attributes(for: ElementKey(cell: path))
    let frame: CGRect = attributes.frame
    let title: String = "\(path) \(world.model.id(at: path).map { "(\($0)) " } ?? "")has the frame \(frame.spelled)"
    var derivation: Derivation = ownAccount(of: path) ?? Derivation()
    let derived: CGRect? = derivation.frame

    if let derived, !derived.isClose(to: frame) {
      let isMirrored: Bool =
        view.effectiveUserInterfaceLayoutDirection == .rightToLeft
        && world.layout.flipsHorizontallyInOppositeLayoutDirection
      if isMirrored {
        derivation.add("That makes \(derived.spelled), which the view mirrors for right to left.", .documented)
      } else if world.runsUserCode {
        derivation = Derivation([
          "Its superclass would give it \(derived.spelled), so \(world.setup.layout.name) has changed that."
        ])
      } else {
        derivation.add("That makes \(derived.spelled), which is not what the layout answers.")
      }
    }
    if derived == nil || (world.runsUserCode && derived?.isClose(to: frame) == false) {
      for text in observations(of: attributes, at: path) { derivation.add(text) }
    }
    if let shown = view.stage.views[ElementKey(cell: path)]?.layoutAttributes?.frame, !shown.isClose(to: frame) {
      derivation.add("Its cell is at \(shown.spelled) instead, from an earlier answer for a rect.")
    }
    derivation.frame = frame
    return .derivation(title: title, derivation)
  }

  private func ownAccount(of path: ItemPath) -> Derivation? {
    view.log.withoutRecording {
      (world.layout as? any ExplainableLayout)?.derivation(ofItemAt: IndexPath(path))
        ?? (world.layout as? UICollectionViewCompositionalLayout)?.compositionalDerivation(of: path)
        ?? (world.layout as? UICollectionViewFlowLayout).flatMap {
          $0.hasGeometry ? $0.flowDerivation(ofItemAt: IndexPath(path)) : nil
        }
    }
  }

  private func observations(of attributes: UICollectionViewLayoutAttributes, at path: ItemPath) -> [String] {
    let frame: CGRect = attributes.frame
    var texts: [String] = ["The layout's own arithmetic cannot be seen. From outside:"]
    guard frame.hasFiniteEdges else { return texts + ["The frame is not made of finite numbers."] }
    let width: CGFloat = view.bounds.inset(by: view.adjustedContentInset).size.width
    texts.append("It takes \((100 * frame.width / width).spelled)% of the width, \(width.spelled).")
    if let size = world.model.serial(at: path).flatMap(world.store.size(ofIdentity:)) {
      let kept: [String] = [
        abs(size.width - frame.width) < 0.51 ? "width" : nil, abs(size.height - frame.height) < 0.51 ? "height" : nil,
        abs(size.height * frame.width - size.width * frame.height) < size.width ? "shape" : nil,
      ].compactMap { $0 }
      texts.append(
        "The item's own size is \(size.spelled); the frame keeps \(kept.isEmpty ? "none of it" : "its " + kept.joined(separator: " and "))."
      )
    }

    let nearby: [UICollectionViewLayoutAttributes] = view.inspector.elements(
      in: frame.insetBy(dx: -view.bounds.width, dy: -view.bounds.height))
    for (axis, side) in [(Orientation(.vertical), "above it"), (Orientation(.horizontal), "to its left")] {
      let own: CGRect = axis(frame)
      let before: [UICollectionViewLayoutAttributes] = nearby.filter {
        $0.key != attributes.key && axis($0.frame).maxY <= own.minY + 0.01 && axis($0.frame).maxX > own.minX
          && axis($0.frame).minX < own.maxX
      }
      let nearest: UICollectionViewLayoutAttributes? = before.max { axis($0.frame).maxY < axis($1.frame).maxY }
      texts.append(
        nearest.map { "The nearest view \(side) is \($0.key), \((own.minY - axis($0.frame).maxY).spelled) away." }
          ?? "Nothing lies near \(side); it is \(own.minY.spelled) from the content's edge.")
    }
    let listed: CGRect? = nearby.first { $0.key == attributes.key }?.frame
    texts.append(
      listed.map {
        $0.isClose(to: frame) ? "The rect method gives the same frame." : "The rect method gives \($0.spelled) instead."
      }
        ?? "The rect method leaves it out.")
    return texts
  }

  var contentSize: Answer {
    let flow: UICollectionViewFlowLayout? = (world.layout as? UICollectionViewFlowLayout).flatMap {
      $0.hasGeometry ? $0 : nil
    }
    var derivation: Derivation =
      (world.layout as? any ExplainableLayout)?.derivationOfContentSize()
      ?? (world.layout as? UICollectionViewCompositionalLayout)?.compositionalDerivationOfContentSize()
      ?? (world.runsUserCode ? nil : flow?.flowDerivationOfContentSize()) ?? Derivation()
    if derivation.steps.isEmpty {
      let frames: [UICollectionViewLayoutAttributes] = view.inspector.elements(
        in: Observation(world).wholeRect(margin: 20_000))
      derivation.add("The layout's own arithmetic cannot be seen. From outside:")
      if let lowest = frames.max(by: { $0.frame.maxY < $1.frame.maxY }),
        let widest = frames.max(by: { $0.frame.maxX < $1.frame.maxX })
      {
        derivation.add("The lowest frame, \(lowest.key), ends at y = \(lowest.frame.maxY.spelled).")
        derivation.add("The rightmost, \(widest.key), ends at x = \(widest.frame.maxX.spelled).")
      }
    }
    derivation.add("So the offset can go from \(view.scrollRange.start.spelled) to \(view.scrollRange.end.spelled).")
    return .derivation(title: "The content size is \(view.contentSize.spelled)", derivation)
  }

  var invalidation: Answer {
    let statistics: Statistics = world.statistics
    var derivation: Derivation = Derivation()
    if !statistics.lastCommandInvalidated, let command = statistics.lastCommand {
      let reason: String =
        statistics.lastBoundsAnswer == nil ? "" : ": shouldInvalidateLayout(forBoundsChange:) said false"
      derivation.add("The last change, `\(command.summary)`, invalidated nothing\(reason).")
    }
    guard let (command, invalidations) = statistics.lastInvalidating else {
      return .derivation(title: "Nothing has invalidated the layout since it was first shown", derivation)
    }
    for invalidation in invalidations {
      let isBounds: Bool = ["the size changed", "the view scrolled"].contains(invalidation.cause)
      let asked: String = isBounds ? ", and shouldInvalidateLayout(forBoundsChange:) said true" : ""
      let isRecorded: Bool = isBounds || ["a batch update", "a view measured itself"].contains(invalidation.cause)
      derivation.add(
        "Cause: \(invalidation.cause)\(asked). The context asked for: \(invalidation.context).",
        isRecorded ? .recorded : invalidation.cause == "reloadData" ? .documented : .inferred)
      if invalidation.context == "flowLayoutAttributes" {
        derivation.add(
          "Without delegateMetrics, flow wraps the sizes that it has and does not ask the delegate again.", .inferred)
      }
    }
    return .derivation(title: "The layout was last invalidated by `\(command.summary)`", derivation)
  }
}
