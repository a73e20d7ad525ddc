public enum NSTextAlignment: Int, Sendable {
  case left, center, right, justified, natural
}

/// A label that can measure its text, by ``TextMetrics``, and draws nothing.
open class UILabel: UIView {
  open var text: String?
  open var font: UIFont! = .preferredFont(forTextStyle: .body)
  open var textColor: UIColor! = .label
  open var textAlignment: NSTextAlignment = .natural
  open var numberOfLines: Int = 1

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    let wrappingWidth = numberOfLines == 1 ? .infinity : size.width
    return TextMetrics(fontSize: font.pointSize).size(of: text ?? "", wrappedAt: wrappingWidth)
  }
}
