import Reports

// The files are those that the Layouts target compiles. Package.swift embeds their text here.

extension TeachingLayout {
  /// The layout as one Swift file for an iOS app.
  package var source: String {
    var parts = ["import UIKit"] + ownFiles.map(Self.code(in:))
    if usesSharedHelpers {
      parts.append("// MARK: - Helpers that several layouts share. An app needs one copy of them")
      parts += Self.sharedFiles.map(Self.code(in:))
    }
    return parts.joined(separator: "\n\n") + "\n"
  }

  /// The files in the layout's folder, in the order to read them.
  private var ownFiles: [[UInt8]] {
    typealias Files = PackageResources
    switch self {
    case .flow: return [Files.FlowLayout_swift]
    case .columns: return [Files.ColumnsLayout_swift]
    case .waterfall: return [Files.WaterfallLayout_swift, Files.WaterfallColumns_swift]
    case .mosaic: return [Files.MosaicLayout_swift, Files.MosaicTiles_swift]
    case .circle: return [Files.CircleLayout_swift]
    case .stories: return [Files.StoriesLayout_swift]
    case .pager: return [Files.PagerLayout_swift]
    case .store: return [Files.StoreLayout_swift]
    case .list:
      return [
        Files.ListLayout_swift, Files.ListBackgroundView_swift, Files.ListRows_swift,
        Files.ListHeights_swift, Files.ListUpdate_swift,
      ]
    }
  }

  private var usesSharedHelpers: Bool {
    switch self {
    case .waterfall, .mosaic, .circle, .list, .pager: true
    case .flow, .columns, .stories, .store: false
    }
  }

  private static var sharedFiles: [[UInt8]] {
    [PackageResources.SectionTable_swift, PackageResources.BinarySearch_swift]
  }

  /// A file's text from below its imports, without the last line end.
  private static func code(in file: [UInt8]) -> String {
    String(decoding: file, as: UTF8.self)
      .split(omittingEmptySubsequences: false) { $0.isNewline }
      .drop { $0.isEmpty || $0.hasPrefix("import ") }
      .dropLast()
      .joined(separator: "\n")
  }
}
