import BatchUpdates
import CollectionKit
import Reports

/// Holds the model, and answers from it for the shell's data source and delegate.
@MainActor
final class ModelStore: AppModel {
  var model: Model = Model()
  /// The model as it was when the view last counted it, which is the view's idea of it.
  private(set) var lastCounted: Model = Model()
  /// The counts at the last `reloadData`.
  var countsAtReload: [Int] = [0]
  var sectionMetrics: [Int: SectionMetrics] = [:]
  var viewSize: () -> CGSize = { .zero }

  var sectionCount: Int {
    lastCounted = model
    return model.sections.count
  }

  var hasItemSizes: Bool { !model.sizes.isUnused }

  func itemCount(inSection section: Int) -> Int {
    model.sections.indices.contains(section) ? model.sections[section].items.count : 0
  }

  func content(at path: ItemPath) -> CellContent? {
    model.serial(at: path).map { CellContent(identity: $0, text: model.texts[$0]?.text(of: $0)) }
  }

  func identity(at path: ItemPath) -> Int? { model.serial(at: path) }
  func identifier(at path: ItemPath) -> String? { model.id(at: path) }
  func size(ofIdentity serial: Int) -> CGSize? {
    model.sizes[serial]?.size(of: serial, in: PlainSize(viewSize())).cgSize
  }
  func metrics(ofSection section: Int) -> SectionMetrics? { sectionMetrics[section] }

  func text(ofKind kind: String, inSection section: Int) -> String? {
    guard model.sections.indices.contains(section) else { return nil }
    return model.sections[section].texts[kind] ?? (kind == "header" ? model.sections[section].name : nil)
  }

  func sizes(inSection section: Int, count: Int, fallback: CGSize) -> ItemSizes {
    let (property, view, fallback): (ItemProperty<SizeRule>, PlainSize, PlainSize) = (
      model.sizes, PlainSize(viewSize()), PlainSize(fallback)
    )
    // The view's count can be out of step with the model's.
    let items: SerialList = model.sections.indices.contains(section) ? model.sections[section].items : SerialList()
    if case .exact(let size) = property.rule, items.count >= count, items.runs.allSatisfy(property.isRuled) {
      return .uniform(size.resolved(in: view))
    }
    var sizes: [PlainSize] = []
    sizes.reserveCapacity(count)
    for whole in items.runs where sizes.count < count {
      let run: Range<Int> = whole.prefix(count - sizes.count)
      if let rule = property.rule, property.isRuled(run) {
        for serial in run { sizes.append(rule.size(of: serial, in: view)) }
      } else {
        for serial in run { sizes.append(property[serial]?.size(of: serial, in: view) ?? fallback) }
      }
    }
    sizes += repeatElement(fallback, count: count - sizes.count)
    return ItemSizes(sizes)
  }

  func moveItem(at source: ItemPath, to destination: ItemPath) {
    // A drag is refused unless the view and the model agree, so both paths are good.
    _ = try? model.perform(.move(.path(source), to: .path(destination)))
  }
}
