import BatchUpdates

extension AnimatedChange {
  /// Hands the view to another layout, keeping the cell nearest the centre in the centre.
  func transition(to new: UICollectionViewLayout, isAnimated: Bool) {
    let old = gateway.layout
    let outgoing = LayoutGateway(layout: old, view: view, log: gateway.log)
    let anchor = anchorPath
    let shownBefore = visibleViews.sorted
    gateway.layout = new
    viewport.allowInsetChanges()

    pass.suspended {
      invalidator.invalidateEverything(cause: .newLayout)
      outgoing.call(.transitionTo, [.text("\(type(of: new))")]) { $0.prepareForTransition(to: new) }
      gateway.call(.transitionFrom, [.text("\(type(of: old))")]) {
        $0.prepareForTransition(from: old)
      }
      loader.prepareIfNeeded()
      scroller.settle(near: anchor.flatMap { offset(centring: $0) } ?? view.contentOffset)

      let motions = motions(of: shownBefore, leaving: outgoing) + motionsOfArrivingViews()
      if isAnimated { events.emit(.animated(motions)) }

      // Only cells are handed from one layout to the next.
      presenter.retire(shownBefore.filter { !$0.key.isCell })
      for (_, cell) in visibleViews.sorted {
        cell.willTransition(from: old, to: new)
      }
      visibleViews.forgetAttributes()
      presenter.show(loader.visibleAttributes())

      outgoing.call(.finalizeTransition) { $0.finalizeLayoutTransition() }
      gateway.call(.finalizeTransition) { $0.finalizeLayoutTransition() }
      for (_, element) in visibleViews.sorted {
        element.didTransition(from: old, to: new)
      }
    }
    view.setNeedsLayout()
  }

  /// The visible cell nearest the centre, a selected one first.
  private var anchorPath: ItemPath? {
    let centre = view.bounds.midpoint
    func distance(_ entry: VisibleViews.Entry) -> CGFloat {
      hypot(entry.view.center.x - centre.x, entry.view.center.y - centre.y)
    }

    let cells = visibleViews.sorted.filter(\.key.isCell)
    let selected = cells.filter { selection.paths.contains($0.key.path) }
    let candidates = selected.isEmpty ? cells : selected
    return candidates.min { distance($0) < distance($1) }?.key.path
  }

  private func offset(centring path: ItemPath) -> CGPoint? {
    guard path.exists(in: counts.load()),
      let centre = gateway.attributes(for: ElementKey(cell: path))?.center,
      centre.x.isFinite, centre.y.isFinite
    else { return nil }
    return CGPoint(x: centre.x - view.bounds.width / 2, y: centre.y - view.bounds.height / 2)
  }

  private func motions(
    of entries: [VisibleViews.Entry], leaving outgoing: LayoutGateway
  ) -> [Motion] {
    gateway.log.folding {
      entries.map { key, element in
        var final: UICollectionViewLayoutAttributes?
        if key.isCell {
          // The old layout is asked, but the motion starts from the cell's own attributes, because
          // those were mirrored for the old content size.
          _ = outgoing.attributes(for: key)
          final = loader.attributes(for: key)
        }
        return Motion(
          source: key, destination: final?.key, initial: element.layoutAttributes, final: final)
      }
    }
  }

  /// A view that was not on screen fades in.
  private func motionsOfArrivingViews() -> [Motion] {
    let arriving = loader.visibleAttributes().filter { visibleViews[$0.key] == nil }
    return arriving.map { attributes in
      let initial = attributes.duplicate()
      initial.alpha = 0
      return Motion(source: nil, destination: attributes.key, initial: initial, final: attributes)
    }
  }
}
