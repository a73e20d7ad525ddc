extension NSAttributedString.Key {
  public static let font: NSAttributedString.Key = .init("NSFont")
}

public struct NSStringDrawingOptions: OptionSet, Sendable {
  public let rawValue: Int

  public static let usesLineFragmentOrigin: Self = Self(rawValue: 1 << 0)
  public static let usesFontLeading: Self = Self(rawValue: 1 << 1)

  public init(rawValue: Int) { self.rawValue = rawValue }
}

/// Gives `String` and `NSString` the methods with which UIKit measures them.
public protocol MeasurableText: CustomStringConvertible {}

extension String: MeasurableText {}
extension NSString: MeasurableText {}

/// The size of the font that UIKit uses when the attributes name none.
private let defaultFontSize: CGFloat = 12

extension MeasurableText {
  /// The size of the text with no wrapping, by ``TextMetrics``.
  public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
    let unlimited = CGSize(width: CGFloat.infinity, height: 0)
    return boundingRect(with: unlimited, attributes: attributes, context: nil).size
  }

  /// The rect of the text when wrapped at the width of `size`, by ``TextMetrics``.
  public func boundingRect(
    with size: CGSize,
    options: NSStringDrawingOptions = [],
    attributes: [NSAttributedString.Key: Any]? = nil,
    context: AnyObject?
  ) -> CGRect {
    let font = attributes?[.font] as? UIFont
    let metrics = TextMetrics(fontSize: font?.pointSize ?? defaultFontSize)
    return CGRect(origin: .zero, size: metrics.size(of: description, wrappedAt: size.width))
  }
}
