open class UICollectionViewFlowLayoutInvalidationContext: UICollectionViewLayoutInvalidationContext
{
  /// Whether to break the lines again.
  open var invalidateFlowLayoutAttributes: Bool = true
  /// Whether to ask the delegate for its sizes again.
  open var invalidateFlowLayoutDelegateMetrics: Bool = true

  override var ownFlags: [ContextSummary.Flag] {
    var flags: [ContextSummary.Flag] = []
    if invalidateFlowLayoutAttributes { flags.append(.flowLayoutAttributes) }
    if invalidateFlowLayoutDelegateMetrics { flags.append(.delegateMetrics) }
    return flags
  }
}
