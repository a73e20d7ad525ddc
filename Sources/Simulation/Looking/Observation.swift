import BatchUpdates
import CollectionKit
import Reports

/// Reads a world's view into plain values.
@MainActor
struct Observation {
  /// A picture of all the content shows at most about this many elements.
  private static let sceneLimit: Int = 1500

  let world: World

  init(_ world: World) { self.world = world }

  private var view: UICollectionView { world.view }
  private var model: Model { world.store.model }

  var visiblePaths: [ItemPath] { view.stage.cellPaths }

  var status: ViewStatus {
    var readings: [Reading] = ((world.layout as? any ReportingLayout)?.readings ?? []).map {
      Reading(name: $0.name, value: $0.value)
    }
    if let layout = world.layout as? UICollectionViewCompositionalLayout {
      for section in Set(view.stage.views.keys.map(\.path.section)).sorted() {
        guard let distance = layout.distanceScrolled(inSection: section), distance != 0 else { continue }
        readings.append(Reading(name: "section \(section) at", value: distance))
      }
    }
    return ViewStatus(
      offset: view.contentOffset, contentSize: view.contentSize, visible: Array(runsOf: visiblePaths),
      selected: Array(runsOf: view.selection.paths.sorted()), readings: readings)
  }

  var state: ViewState {
    ViewState(
      layout: world.setup.layout.name, device: world.screen.device.rawValue, isLandscape: world.screen.isLandscape,
      scale: world.device.scale, version: view.systemVersion.description, bounds: view.bounds,
      contentSize: view.contentSize,
      safeArea: view.safeAreaInsets, adjustedInset: view.adjustedContentInset, coveredRect: view.cache.coveredRect,
      counts: view.counts.cached ?? model.counts, modelCounts: model.counts, status: status)
  }

  var liveCells: [(path: ItemPath, cell: SimulatedCell)] {
    view.stage.sorted.compactMap { key, view in (view as? SimulatedCell).map { (key.path, $0) } }
  }

  /// The cells that show another item than the model has at their path.
  var mismatches: [Mismatch] {
    let model: Model = model
    var found: [Mismatch] = []
    for (key, view) in view.stage.sorted {
      guard let shown = (view as? SimulatedCell)?.content?.identity, shown != model.serial(at: key.path) else {
        continue
      }
      found.append(
        Mismatch(path: key.path, shown: model.identifiers.name(of: shown), held: model.id(at: key.path) ?? "nothing"))
    }
    return found
  }

  func identityOfCell(at key: ElementKey) -> Int? { (view.stage.views[key] as? SimulatedCell)?.content?.identity }

  /// What the view holds on screen, each cell with the item that it shows.
  var visibleElements: [Element] {
    view.stage.sorted.compactMap { key, view in
      let content: CellContent? = (view as? SimulatedCell)?.content
      return view.layoutAttributes.map { element($0, identity: content?.identity, text: content?.text) }
    }
  }

  /// A layout's answer, each cell with the item that the model has at its path.
  func elements(_ answer: [UICollectionViewLayoutAttributes], limit: Int? = nil) -> [Element] {
    sortedByKey(answer.map { ($0.key, $0) }).prefix(limit ?? .max).map { key, attributes in
      let content: CellContent? = key.isCell ? world.store.content(at: key.path) : nil
      return element(attributes, identity: content?.identity, text: content?.text)
    }
  }

  func element(_ attributes: UICollectionViewLayoutAttributes, identity: Int?, text: String? = nil) -> Element {
    let key: ElementKey = attributes.key
    var element: Element = Element(key: key, frame: attributes.frame)
    (element.zIndex, element.alpha, element.isHidden) = (attributes.zIndex, attributes.alpha, attributes.isHidden)
    (element.identity, element.id) = (identity, identity.map(model.identifiers.name(of:)))
    element.text = key.isCell ? text : world.store.text(ofKind: key.kindName, inSection: key.path.section)
    element.isSelected = key.isCell && view.selection.paths.contains(key.path)
    element.isTruncated =
      text.map { SimulatedCell.height(of: $0, inWidth: attributes.size.width) > attributes.size.height + 0.5 } ?? false
    let transform: CGAffineTransform = attributes.transform
    if !transform.isIdentity {
      (element.size, element.transform) = (attributes.size, [transform.a, transform.b, transform.c, transform.d])
    }
    return element
  }

  /// The content and the viewport together, with `margin` all round.
  func wholeRect(margin: CGFloat) -> CGRect {
    CGRect(origin: .zero, size: view.contentSize).union(view.bounds).insetBy(dx: -margin, dy: -margin)
  }

  func scene(all: Bool) -> Scene {
    var scene: Scene = Scene(
      layoutName: world.setup.layout.name, bounds: view.bounds, contentSize: view.contentSize,
      safeArea: view.safeAreaInsets,
      queriedRect: view.cache.lastQueriedRect, region: view.bounds, isCropped: false, elements: visibleElements)
    guard all else { return scene }

    // Of long content only some screens around the viewport are taken, and fewer the more crowded they are.
    let screens: CGFloat = CGFloat(min(6, Self.sceneLimit / max(1, 2 * scene.elements.count)))
    let nearby: CGRect = view.bounds.insetBy(dx: -screens * view.bounds.width, dy: -screens * view.bounds.height)
    let whole: CGRect = wholeRect(margin: 0)
    let answer: [UICollectionViewLayoutAttributes] = view.inspector.elements(in: nearby).filter {
      $0.frame.hasFiniteEdges && $0.frame.overlaps(nearby)
    }
    // Frames can lie outside the content size, and that is worth seeing; an orthogonal section's are only clutter.
    let spills: Bool = !(world.layout is UICollectionViewCompositionalLayout)
    let extent: CGRect = spills ? answer.reduce(whole) { $0.union($1.frame) } : whole
    scene.region = extent.intersection(nearby)
    scene.isCropped = !nearby.contains(extent)
    scene.elements = elements(answer.filter { $0.frame.overlaps(scene.region) })
    return scene
  }
}
