/// What upright geometry is called on the screen, which depends on the way that flow scrolls.
struct FlowWords {
  /// The dimension across the scroll axis.
  let breadth: String
  /// The dimension along the scroll axis.
  let length: String
  let coordinateAcross: String
  let coordinateAlong: String
  /// The insets across the scroll axis.
  let sides: String

  init(_ axis: Orientation) {
    breadth = axis.isHorizontal ? "height" : "width"
    length = axis.isHorizontal ? "width" : "height"
    coordinateAcross = axis.isHorizontal ? "y" : "x"
    coordinateAlong = axis.isHorizontal ? "x" : "y"
    sides = axis.isHorizontal ? "top and bottom" : "left and right"
  }

  static func spell(_ number: Double) -> String { CGFloat(number).spelled }
}
