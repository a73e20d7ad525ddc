import CollectionKit
import Reports
import TestSupport
import Testing

extension Desk {
  /// Every cell's frame, in the order of the index paths.
  var cellFrames: [CGRect] {
    elements().filter(\.key.isCell).map(\.frame)
  }

  /// The steps that `why` gives.
  func steps(why subject: String) -> [String] {
    guard case .derivation(_, let derivation) = run("why \(subject)").answer else {
      Issue.record("`why \(subject)` gave no derivation")
      return []
    }
    return derivation.steps.map(\.text)
  }

  /// Gives the items their own sizes, section by section.
  func setSizes(_ sizes: [[CGSize]]) {
    for (section, sizesInSection) in sizes.enumerated() {
      for (item, size) in sizesInSection.enumerated() {
        #expect(run("size \(section).\(item) \(size.spelled)").isOK)
      }
    }
  }
}

/// Expects the same frames, apart from the last bits of a division.
func expectFrames(
  _ frames: [CGRect], toBe expected: [CGRect], sourceLocation: SourceLocation = #_sourceLocation
) {
  #expect(frames.count == expected.count, sourceLocation: sourceLocation)
  for (index, (frame, wanted)) in zip(frames, expected).enumerated() {
    let differences = [
      frame.minX - wanted.minX, frame.minY - wanted.minY,
      frame.width - wanted.width, frame.height - wanted.height,
    ]
    #expect(
      differences.allSatisfy { abs($0) < 1e-6 },
      "Frame \(index) is \(frame.spelled), not \(wanted.spelled)", sourceLocation: sourceLocation)
  }
}
