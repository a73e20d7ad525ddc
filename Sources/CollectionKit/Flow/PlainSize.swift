/// A size as two plain doubles, for loops over millions of items.
package struct PlainSize: Equatable, Sendable {
  package var width: Double
  package var height: Double

  package init(width: Double, height: Double) {
    self.width = width
    self.height = height
  }

  package init(_ size: CGSize) {
    self.init(width: Double(size.width), height: Double(size.height))
  }

  package var cgSize: CGSize { CGSize(width: width, height: height) }

  /// With width and height exchanged.
  var transposed: PlainSize { PlainSize(width: height, height: width) }
}
