import LayoutSources
import Reports
import TestSupport
import Testing

/// Type-checks the printed sources against UIKit's declarations, where CollectionKit is unknown.
struct UIKitOnlyTests {
  private let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox()
  }

  // One test takes them all, so that they share the modules that the compiler has to build first.
  @Test(arguments: ["5", "6"])
  func everySourceCompilesWithoutAWarning(languageMode: String) throws {
    for layout in TeachingLayout.allCases {
      let result = try typeCheck(layout.source, languageMode: languageMode)
      #expect(result.status == 0, "\(layout): \(result.output)")
    }
  }

  @Test func namesThatOnlyCollectionKitHasAreRefused() throws {
    let source = """
      import UIKit

      final class Borrower: UICollectionViewLayout {
        var touches: Bool { CGRect.zero.overlaps(.zero) }
        var limit: Int { attributeLimit }
        var lengths: StackedLengths?
      }
      """
    let output = try typeCheck(source, languageMode: "5").output

    #expect(output.contains("has no member 'overlaps'"))
    #expect(output.contains("cannot find 'attributeLimit'"))
    #expect(output.contains("cannot find type 'StackedLengths'"))
  }

  private func typeCheck(
    _ source: String, languageMode: String
  ) throws -> Sandbox.Outcome {
    try sandbox.write(source, to: "Layout.swift")
    return try sandbox.shell(
      """
      swiftc -typecheck -warnings-as-errors -swift-version \(languageMode) -module-name App \
      -module-cache-path modules -I '\(Sandbox.project)/Tests/LayoutSourcesTests/UIKit' Layout.swift
      """)
  }
}
