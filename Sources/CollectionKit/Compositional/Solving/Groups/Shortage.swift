/// Why a group has no room for what it should hold.
enum Shortage: CustomStringConvertible {
  case insetsLeaveNothing(groupSize: CGSize, insets: UIEdgeInsets)
  case spacingTakesAll(subitemCount: Int, groupLength: CGFloat)
  case subitemTooLong(length: CGFloat, groupLength: CGFloat)
  case noSubitem

  var description: String {
    switch self {
    case .insetsLeaveNothing(let size, let insets):
      """
      A group of \(size.spelled) has the content insets \(insets.spelled), \
      which leave nothing of it.
      """
    case .spacingTakesAll(let count, let groupLength):
      "The spacing between \(count) subitems takes all of \(groupLength.spelled)."
    case .subitemTooLong(let length, let groupLength):
      "A subitem needs \(length.spelled) along its group, which has \(groupLength.spelled)."
    case .noSubitem:
      "The group holds no subitem."
    }
  }
}
