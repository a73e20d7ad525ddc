import BatchUpdates
import CollectionKit
import Reports

/// Checks an `expect`. Numbers may differ by 0.01, the precision that tables show.
@MainActor
struct Verifier {
  let inquiry: Inquiry

  private var world: World { inquiry.world }
  private var observation: Observation { Observation(world) }

  func verify(_ expectation: Expectation) throws {
    switch expectation {
    case .frame(let kind, let reference, let wanted):
      let attributes: UICollectionViewLayoutAttributes =
        try kind.map { try inquiry.attributes(ofKind: $0, reference) }
        ?? inquiry.attributes(for: ElementKey(cell: world.store.lastCounted.path(for: reference)))
      let frame: CGRect = attributes.frame
      try require(frame.isClose(to: wanted), "the frame of \(attributes.key)", is: frame.spelled, not: wanted.spelled)
    case .visible(let references): try compare("the visible items", observation.visiblePaths, with: references)
    case .selected(let references):
      try compare("the selected items", world.view.selection.paths.sorted(), with: references)
    case .showing(let references):
      let visible: [ItemPath] = observation.visiblePaths
      let isMet: Bool = Set(visible).isSuperset(of: try world.model.paths(for: references, checked: false))
      try require(
        isMet, "what is visible", is: Array(runsOf: visible).listed(), not: "anything with " + references.listed())
    case .content(let wanted): try compare("the content size", world.view.contentSize, with: wanted)
    case .bounds(let wanted): try compare("the view's size", world.view.bounds.size, with: wanted)
    case .offset(let wanted):
      let offset: CGPoint = world.view.contentOffset
      let isMet: Bool = CGRect(origin: offset, size: .zero).isClose(to: CGRect(origin: wanted, size: .zero))
      try require(isMet, "the offset", is: offset.spelled, not: wanted.spelled)
    case .items(let wanted): try compareItems(with: wanted)
    case .setting(let name, let wanted):
      let value: SettingValue = try Settings(world: world).setting(named: name).setting.read()
      let isMet: Bool = value.spelled.lowercased() == wanted.spelled.lowercased()
      try require(isMet, name, is: value.spelled, not: wanted.spelled)
    case .layout(let wanted):
      let name: String = world.setup.layout.name
      try require(name.lowercased() == wanted.lowercased(), "the layout", is: name, not: wanted)
    case .consistent:
      let counts: [Int] = world.view.counts.all
      try require(
        counts == world.model.counts, "the view's count", is: "\(counts)", not: "the model's \(world.model.counts)")
      if let wrong = observation.mismatches.first {
        try require(false, "the cell at \(wrong.path)", is: wrong.shown, not: wrong.held)
      }
    }
  }

  private func compare(_ name: String, _ size: CGSize, with wanted: CGSize) throws {
    let isMet: Bool = CGRect(origin: .zero, size: size).isClose(to: CGRect(origin: .zero, size: wanted))
    try require(isMet, name, is: size.spelled, not: wanted.spelled)
  }

  private func compare(_ name: String, _ paths: [ItemPath], with references: [Reference]) throws {
    guard Set(paths) != Set(try world.model.paths(for: references, checked: false)) else { return }
    throw Diagnostic.error(
      .expectation, "\(name) are \(Array(runsOf: paths).listed(limit: 12)), not \(references.listed(limit: 12))")
  }

  /// A section's name is compared only if one is given.
  private func compareItems(with wanted: [NamedSection]) throws {
    let model: Model = world.model
    let namesAgree: Bool = zip(wanted, model.sections).allSatisfy { $0.name == nil || $0.name == $1.name }
    if namesAgree, model.counts == wanted.map(\.items.count), model.ids() == wanted.map({ $0.items.compactMap(\.id) }) {
      return
    }
    let held: [NamedSection] = zip(model.sections, model.ids(limit: 60)).map {
      NamedSection(name: $0.name, items: $1.map { NewItem(id: $0) })
    }
    throw Diagnostic.error(
      .expectation, "the items are \(NamedSection.spell(held).abridged), not \(NamedSection.spell(wanted).abridged)")
  }

  private func require(_ isMet: Bool, _ name: String, is actual: String, not wanted: String) throws {
    if !isMet { throw Diagnostic.error(.expectation, "\(name) is \(actual), not \(wanted)") }
  }
}
