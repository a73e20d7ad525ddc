import Reports

/// A method in a backtrace whose name says what UIKit found wrong.
///
/// A crash report from a device often has no `reason:`, and then this is all there is.
/// The name for sections is inferred from the other two, which are in public reports.
struct TellingFrame {
  private static let opening: String = "_Bug_Detected_In_Client_Of_UICollectionView_"

  private static let all: [TellingFrame] = [
    TellingFrame(name: opening + "Invalid_Number_Of_Items_In_Section", code: .invalidItemCount),
    TellingFrame(name: opening + "Invalid_Number_Of_Sections", code: .invalidSectionCount),
    TellingFrame(name: opening + "Invalid_Batch_Updates", code: .invalidBatchUpdates),
  ]

  let name: String
  let code: DiagnosticCode

  static func first(in text: LogText) -> TellingFrame? {
    all.first { text.contains($0.name) }
  }
}
