import CollectionKit
import Reports

/// The device, the way that it is held, and the view's place on it.
struct Screen {
  var device: Device = .plain
  var isLandscape: Bool = false
  /// From a `resize` in points, which takes the screen's place and turns with it.
  var customSize: CGSize?
  /// From a `resize` with a percentage.
  var embedding: RelativeSize?
  var safeAreaOverride: UIEdgeInsets?

  var size: CGSize { customSize ?? Orientation(isLandscape ? .horizontal : .vertical)(device.size) }
  var viewSize: CGSize { embedding?.resolved(in: PlainSize(size)).cgSize ?? size }

  /// An embedded view meets the safe area only where it spans the screen.
  var safeArea: UIEdgeInsets {
    if let safeAreaOverride { return safeAreaOverride }
    var insets: UIEdgeInsets = device.safeArea(landscape: isLandscape)
    if viewSize.width < size.width { (insets.left, insets.right) = (0, 0) }
    if viewSize.height < size.height { (insets.top, insets.bottom) = (0, 0) }
    return insets
  }

  mutating func rotate() {
    isLandscape.toggle()
    customSize = customSize.map { CGSize(width: $0.height, height: $0.width) }
  }

  mutating func resize(to rule: RelativeSize) {
    if rule.width.isRelative || rule.height.isRelative {
      embedding = rule
    } else {
      (customSize, embedding) = (rule.resolved(in: PlainSize(size)).cgSize, nil)
    }
  }

  /// The commands that lead here from the start of a session.
  var commands: [Command] {
    let steps: [ViewportCommand?] = [
      device == .plain ? nil : .device(device), isLandscape ? .rotate : nil,
      customSize.map { .resize(RelativeSize(Double($0.width), Double($0.height))) }, embedding.map { .resize($0) },
    ]
    return steps.compactMap { $0.map(Command.viewport) }
  }
}
