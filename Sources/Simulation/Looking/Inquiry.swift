import BatchUpdates
import CollectionKit
import Reports

/// Answers the questions that change nothing.
@MainActor
struct Inquiry {
  let world: World
  let journal: Journal
  let rowLimit: Int?

  private var view: UICollectionView { world.view }
  private var observation: Observation { Observation(world) }

  /// How far past the content `attrs all` asks, to find what the content size leaves out. A user's own layout may walk
  /// the rect row by row, so it gets a smaller one.
  private var farMargin: CGFloat {
    world.runsUserCode && !(world.layout is UICollectionViewCompositionalLayout) ? 1e6 : CGFloat(Limits.coordinate)
  }

  func report(on look: Look) -> Report {
    do {
      switch look {
      case .check: return LayoutCheck(original: world, journal: journal).run()
      case .fuzz(let steps, let seed): return Fuzzer(original: world, journal: journal).run(steps: steps, seed: seed)
      case .trial(let commands): return Report(diagnostics: Trial.findings(after: commands, services: world.services))
      default: return Report(answer: try answer(look))
      }
    } catch {
      return Report(thrown: error)
    }
  }

  private func answer(_ look: Look) throws -> Answer? {
    switch look {
    case .items: return items
    case .visible:
      let elements: [Element] = observation.visibleElements
      return .attributes(Array(elements.prefix(rowLimit ?? .max)), total: elements.count)
    case .allAttributes: return table(view.inspector.elements(in: observation.wholeRect(margin: farMargin)))
    case .attributesInRect(let rect): return table(view.inspector.elements(in: rect))
    case .attributes(let references):
      return table(
        try world.store.lastCounted.paths(for: references, checked: true).map {
          try attributes(for: ElementKey(cell: $0))
        })
    case .supplementaryAttributes(let kind, let reference): return table([try attributes(ofKind: kind, reference)])
    case .show(let all, let ascii): return .picture(observation.scene(all: all), ascii: ascii)
    case .state: return .state(observation.state)
    case .cells: return cells
    case .stats: return .stats(world.statistics.tallies)
    case .settings: return .settings(Settings(world: world).records)
    case .layouts: return .layouts(current: world.setup.layout.name)
    case .why(let reference):
      return try Explainer(inquiry: self).frame(of: world.store.lastCounted.path(for: reference))
    case .whyContent: return Explainer(inquiry: self).contentSize
    case .whyInvalidated: return Explainer(inquiry: self).invalidation
    case .diff(let sections, let asSwift):
      let diff: SnapshotDiff = try SnapshotDiff(from: world.model, to: sections, version: view.systemVersion)
      return .batches(diff.lines, swift: asSwift ? SwiftWriter(diff: diff).code : nil)
    case .explain(let text): return try LogExplainer.explain(text)
    case .expect(let expectation):
      try Verifier(inquiry: self).verify(expectation)
      return nil
    case .vocabulary:
      var vocabulary: Vocabulary = Vocabulary()
      (vocabulary.settings, vocabulary.counts) = (Settings(world: world).records, Array(world.model.counts.prefix(200)))
      vocabulary.ids = Array(world.model.ids(limit: 500).joined())
      return .vocabulary(vocabulary)
    case .check, .fuzz, .trial: return nil
    }
  }

  func attributes(for key: ElementKey) throws -> UICollectionViewLayoutAttributes {
    if let attributes = view.inspector.attributes(for: key) { return attributes }
    throw Diagnostic.error(.nilAttributes, "the layout has no attributes for \(key): it returned nil")
  }

  /// A supplementary view of that kind or, failing that, a decoration view.
  func attributes(ofKind boundary: SectionBoundary, _ reference: Reference) throws -> UICollectionViewLayoutAttributes {
    let place: ItemPath = try world.store.lastCounted.path(for: reference)
    let path: ItemPath = place.isSection ? ItemPath(place.section, 0) : place
    let kind: String = boundary.elementKind
    return try view.inspector.attributes(for: ElementKey(.supplementaryView, kind: kind, at: path))
      ?? attributes(for: ElementKey(.decorationView, kind: kind, at: path))
  }

  private func table(_ answer: [UICollectionViewLayoutAttributes]) -> Answer {
    .attributes(observation.elements(answer, limit: rowLimit), total: answer.count)
  }

  private var items: Answer {
    // About ten ids go on a row.
    let limit: Int = rowLimit.map { $0 * 10 } ?? .max
    func listing(_ model: Model) -> Listing {
      Listing(names: model.sections.map(\.name), counts: model.counts, ids: model.ids(limit: limit))
    }
    let held: Listing = listing(world.model)
    var seen: Listing = listing(world.store.lastCounted)
    for (path, cell) in observation.liveCells
    where path.section < seen.ids.count && path.item < seen.ids[path.section].count {
      if let content = cell.content {
        seen.ids[path.section][path.item] = world.model.identifiers.name(of: content.identity)
      }
    }
    return .items(model: held, view: seen.ids == held.ids && seen.counts == held.counts ? nil : seen)
  }

  private var cells: Answer {
    let live: [(path: ItemPath, cell: SimulatedCell)] = observation.liveCells
    let records: [CellRecord] = live.prefix(rowLimit ?? .max).map { path, cell in
      let current: CellContent? = world.store.content(at: path)
      let staleness: String? =
        current?.identity != cell.content?.identity
        ? "the model has \(world.model.id(at: path) ?? "nothing") here"
        : current != cell.content ? "the model's text is newer" : nil
      return CellRecord(
        number: cell.instanceNumber, path: path,
        id: cell.content.map { world.model.identifiers.name(of: $0.identity) } ?? "",
        timesReused: cell.timesReused, text: cell.content?.text, staleness: staleness)
    }
    return .cells(
      onScreen: records, total: live.count, pool: view.pool.cells.map(\.instanceNumber), made: view.pool.cellsMade)
  }
}
