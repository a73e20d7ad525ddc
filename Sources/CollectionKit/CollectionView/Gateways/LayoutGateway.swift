import BatchUpdates

/// The view's only way to its layout. It records each call, and mirrors the answers of a layout
/// that asks for that.
@MainActor
final class LayoutGateway {
  typealias Attributes = UICollectionViewLayoutAttributes
  typealias Context = UICollectionViewLayoutInvalidationContext

  var layout: UICollectionViewLayout
  let log: CallLog
  /// While this is set, the calls come from someone who only looks, and not from the view.
  var isInspecting: Bool = false
  private unowned(unsafe) let view: UIScrollView

  init(layout: UICollectionViewLayout, view: UIScrollView, log: CallLog) {
    self.layout = layout
    self.view = view
    self.log = log
  }

  /// Makes a call that has no result.
  func call(
    _ method: TracedMethod, _ arguments: [TraceValue] = [], _ body: (UICollectionViewLayout) -> Void
  ) {
    log.record(method, arguments) { body(layout) }
  }

  func contentSize() -> CGSize {
    log.record(.contentSize, result: TraceValue.size) { layout.collectionViewContentSize }
  }

  // MARK: Attributes

  func elements(in rect: CGRect) -> [Attributes]? {
    let width = mirrorWidth
    let asked = width.map(rect.mirrored(inWidth:)) ?? rect
    let ask = { self.layout.layoutAttributesForElements(in: asked) }
    let answer = log.record(.elementsInRect, [.rect(asked)], result: { .census(of: $0) }, ask)

    // Each is replaced in place, so that a long answer is not held twice.
    guard var copies = answer else { return nil }
    for index in copies.indices {
      copies[index] = copy(of: copies[index], mirroredIn: width)
    }
    return copies
  }

  func attributes(for key: ElementKey) -> Attributes? {
    let method: TracedMethod =
      switch key.category {
      case .cell: .itemAttributes
      case .supplementaryView: .supplementaryAttributes
      case .decorationView: .decorationAttributes
      }
    return ask(method, about: key) { layout.attributes(for: key) }?.duplicate()
  }

  func initialAttributes(for key: ElementKey) -> Attributes? {
    let kind = key.kind ?? ""
    let path = IndexPath(key.path)
    return switch key.category {
    case .cell:
      ask(.initialItem, about: key) { layout.initialLayoutAttributesForAppearingItem(at: path) }
    case .supplementaryView:
      ask(.initialSupplementary, about: key) {
        layout.initialLayoutAttributesForAppearingSupplementaryElement(ofKind: kind, at: path)
      }
    case .decorationView:
      ask(.initialDecoration, about: key) {
        layout.initialLayoutAttributesForAppearingDecorationElement(ofKind: kind, at: path)
      }
    }
  }

  func finalAttributes(for key: ElementKey) -> Attributes? {
    let kind = key.kind ?? ""
    let path = IndexPath(key.path)
    return switch key.category {
    case .cell:
      ask(.finalItem, about: key) { layout.finalLayoutAttributesForDisappearingItem(at: path) }
    case .supplementaryView:
      ask(.finalSupplementary, about: key) {
        layout.finalLayoutAttributesForDisappearingSupplementaryElement(ofKind: kind, at: path)
      }
    case .decorationView:
      ask(.finalDecoration, about: key) {
        layout.finalLayoutAttributesForDisappearingDecorationElement(ofKind: kind, at: path)
      }
    }
  }

  /// Attributes that the view holds, as the layout would have given them.
  func unmirrored(_ attributes: Attributes) -> Attributes {
    copy(of: attributes, mirroredIn: mirrorWidth)
  }

  /// The width that frames are mirrored in, or nil if they are not.
  private var mirrorWidth: CGFloat? {
    guard layout.flipsHorizontallyInOppositeLayoutDirection,
      view.effectiveUserInterfaceLayoutDirection != layout.developmentLayoutDirection
    else { return nil }
    return max(view.contentSize.width, view.unobscuredBounds.size.width)
  }

  /// The view keeps copies, so a layout that edits its own objects later changes nothing on screen.
  private func copy(of attributes: Attributes, mirroredIn width: CGFloat?) -> Attributes {
    let copy = attributes.duplicate()
    if let width { copy.frame = copy.untransformedFrame.mirrored(inWidth: width) }
    return copy
  }

  private func ask(
    _ method: TracedMethod, about key: ElementKey, _ body: () -> Attributes?
  ) -> Attributes? {
    let answer = log.record(method, Self.arguments(naming: key), result: { .frame(of: $0) }, body)
    guard let answer, let width = mirrorWidth else { return answer }
    return copy(of: answer, mirroredIn: width)
  }

  private static func arguments(naming key: ElementKey) -> [TraceValue] {
    key.isCell ? [.path(key.path)] : [.text(key.kindName), .path(key.path)]
  }
}

@MainActor
extension TraceValue {
  fileprivate static func frame(of element: UICollectionViewLayoutAttributes?) -> TraceValue {
    element.map { .rect($0.frame) } ?? .text("nil")
  }

  /// How many cells and other views there are.
  fileprivate static func census(of elements: [UICollectionViewLayoutAttributes]?) -> TraceValue {
    guard let elements else { return .text("nil") }
    var cellCount = 0
    for element in elements where element.key.isCell {
      cellCount += 1
    }
    let cells = cellCount.counting("cell")
    let otherCount = elements.count - cellCount
    return .text(otherCount == 0 ? cells : "\(cells), \(otherCount.counting("other view"))")
  }
}
