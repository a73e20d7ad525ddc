// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// The largest rect of that shape that fits in `bounds`, centred.
///
/// Photo layouts import AVFoundation for this function alone.
public func AVMakeRect(aspectRatio: CGSize, insideRect bounds: CGRect) -> CGRect {
  let scale = min(bounds.width / aspectRatio.width, bounds.height / aspectRatio.height)
  let size = CGSize(width: aspectRatio.width * scale, height: aspectRatio.height * scale)
  return CGRect(center: CGPoint(x: bounds.midX, y: bounds.midY), size: size)
}
