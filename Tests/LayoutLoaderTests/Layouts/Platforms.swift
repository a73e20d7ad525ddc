import UIKit

enum Tags {
  static let brace = #/\{/#
  static let quote = /["(]/
}

/// One file for several platforms, with several properties to a declaration.
final class Platforms: UICollectionViewFlowLayout {
  // swift-format-ignore: OneVariableDeclarationPerLine
  var width: CGFloat = 10, height: CGFloat = 20
  #if os(tvOS)
    var gap: CGFloat = 40
    var focusScale: CGFloat = 1.1
  #else
    var gap: CGFloat = 4
  #endif

  override func prepare() {
    itemSize = CGSize(width: width, height: height)
    minimumInteritemSpacing = gap
    sectionInset.top = CGFloat("{{(".matches(of: Tags.brace).count + "{{(".matches(of: Tags.quote).count)
    super.prepare()
  }
}

#if canImport(AppKit)
  final class DesktopPlatforms: UICollectionViewLayout {}
#endif
