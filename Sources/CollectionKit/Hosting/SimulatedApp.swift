import BatchUpdates

/// The shell's data source and delegate. It records each call that it gets.
///
/// A loaded layout's own delegate protocol is added to this class by extension, and a `makeLayout()` function can read
/// the simulated items from ``current``.
@preconcurrency @MainActor
public final class SimulatedApp: NSObject, SelectiveResponder {
  /// The app behind the view that is being laid out.
  public package(set) static var current: SimulatedApp = SimulatedApp()

  /// The size of an item that has none of its own, outside the flow layout.
  nonisolated public static let defaultItemSize: CGSize = CGSize(width: 100, height: 100)

  /// Optional methods of a layout's own protocol that nothing answers, in Swift's spelling.
  public var unimplementedMethods: Set<String> = []

  private(set) weak var model: (any AppModel)?
  private(set) weak var view: UICollectionView?

  package func serve(_ view: UICollectionView, from model: any AppModel) {
    (self.view, self.model) = (view, model)
    view.register(SimulatedCell.self, forCellWithReuseIdentifier: "cell")
    view.delegate = self
    view.dataSource = self
  }

  /// For a view controller's outlet.
  public var servedView: UICollectionView? { view }
  public var viewSize: CGSize { view?.bounds.size ?? .zero }
  public var sectionCount: Int { model?.sectionCount ?? 0 }
  public func itemCount(inSection section: Int) -> Int { model?.itemCount(inSection: section) ?? 0 }
  public func id(at indexPath: IndexPath) -> String { model?.identifier(at: ItemPath(indexPath)) ?? "" }
  public func text(at indexPath: IndexPath) -> String { model?.content(at: ItemPath(indexPath))?.text ?? "" }

  public func size(at indexPath: IndexPath) -> CGSize {
    ownSize(at: indexPath) ?? Self.defaultItemSize
  }

  func ownSize(at indexPath: IndexPath) -> CGSize? { identity(at: indexPath).flatMap { model?.size(ofIdentity: $0) } }

  package func identity(at indexPath: IndexPath) -> Int? { model?.identity(at: ItemPath(indexPath)) }
  package func headerText(inSection section: Int) -> String? { model?.text(ofKind: "header", inSection: section) }

  /// The item's height over its width, or 1 if it has no width.
  public func aspectRatio(at indexPath: IndexPath) -> CGFloat {
    let size: CGSize = size(at: indexPath)
    return size.width > 0 ? size.height / size.width : 1
  }

  /// The height of the item's text when wrapped. No text is 0 high.
  public func textHeight(at indexPath: IndexPath, width: CGFloat, fontSize: CGFloat) -> CGFloat {
    TextMetrics(fontSize: fontSize).size(of: text(at: indexPath), wrappedAt: width).height
  }

  /// What `set headerReferenceSize WxH section N` and its like have said of a section.
  public func metric<Value>(_ metric: SectionMetric<Value>, inSection section: Int) -> Value? {
    model?.metrics(ofSection: section)?[keyPath: metric.property]
  }

  /// Puts a call to a layout's own delegate method into the trace.
  public func answering<Answer>(_ method: String, with answer: () -> Answer) -> Answer {
    guard let view else { return answer() }
    return view.log.record(.ownDelegate, ownName: method, answer)
  }

  package func implements(methodNamed name: String) -> Bool { !unimplementedMethods.contains(name) }
}

/// Names one of the per-section values of the flow delegate.
public struct SectionMetric<Value> {
  let property: KeyPath<SectionMetrics, Value?>
}

extension SectionMetric<CGSize> {
  public static var headerSize: Self { Self(property: \.headerReferenceSize) }
  public static var footerSize: Self { Self(property: \.footerReferenceSize) }
}

extension SectionMetric<CGFloat> {
  public static var lineSpacing: Self { Self(property: \.minimumLineSpacing) }
  public static var interitemSpacing: Self { Self(property: \.minimumInteritemSpacing) }
}

extension SectionMetric<UIEdgeInsets> {
  public static var inset: Self { Self(property: \.sectionInset) }
}
