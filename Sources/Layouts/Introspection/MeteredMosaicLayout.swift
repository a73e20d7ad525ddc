import CollectionKit

/// A mosaic that counts the frames it examines, and can do without its binary search.
///
/// Together they let `stats` show what the search saves.
class MeteredMosaicLayout: CrowdLimited.MosaicLayout, ReportingLayout {
  enum Search: CaseIterable, Settable {
    case linear, binary
  }

  var search: Search = .binary { didSet { invalidateLayout() } }
  private var framesExamined: Int = 0

  /// Every setting but `flaw`, which a subclass adds.
  var soundSettings: [LayoutSetting] { [LayoutSetting("search", self, \.search)] }

  var workCounters: [(name: String, total: Int)] { [("frames examined", framesExamined)] }

  /// The frame of each candidate is about to be examined.
  override func candidates(for rect: CGRect) -> Range<Int> {
    let candidates =
      switch search {
      case .linear: 0..<tiles.items.total
      case .binary: super.candidates(for: rect)
      }
    framesExamined += candidates.count
    return candidates
  }

  /// Each step of the binary search comes through here.
  override func rowTop(ofItem number: Int) -> CGFloat {
    framesExamined += 1
    return super.rowTop(ofItem: number)
  }
}
