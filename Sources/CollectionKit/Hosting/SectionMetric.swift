/// The flow delegate's answers for one section, where they are not the layout's own.
package struct SectionMetrics: Sendable {
  package var sectionInset: UIEdgeInsets?
  package var minimumLineSpacing: CGFloat?
  package var minimumInteritemSpacing: CGFloat?
  package var headerReferenceSize: CGSize?
  package var footerReferenceSize: CGSize?

  package init() {}
}

/// Names one of the per-section values of the flow delegate.
public struct SectionMetric<Value> {
  let property: KeyPath<SectionMetrics, Value?>
}

extension SectionMetric<CGSize> {
  /// What `set headerReferenceSize` gave the section.
  public static var headerSize: Self { Self(property: \.headerReferenceSize) }
  /// What `set footerReferenceSize` gave the section.
  public static var footerSize: Self { Self(property: \.footerReferenceSize) }
}

extension SectionMetric<CGFloat> {
  /// What `set minimumLineSpacing` gave the section.
  public static var lineSpacing: Self { Self(property: \.minimumLineSpacing) }
  /// What `set minimumInteritemSpacing` gave the section.
  public static var interitemSpacing: Self { Self(property: \.minimumInteritemSpacing) }
}

extension SectionMetric<UIEdgeInsets> {
  /// What `set sectionInset` gave the section.
  public static var inset: Self { Self(property: \.sectionInset) }
}
