import Language
import Rendering
import Reports
import Simulation

/// A session that takes whole commands, so that each is parsed, run and rendered.
@MainActor
final class Driver {
  /// Far enough that the view has to ask for a new rect.
  private static let scrollDistance: Int = 2300
  /// Offsets wrap here, which is within what a thousand items fill.
  private static let scrollLimit: Int = 9000

  private let session: Session = Session()
  private var offset: Int = 0

  init(_ setup: String = "") {
    run(setup)
  }

  /// Stops the program if a command fails, since its time would then mean nothing.
  func run(_ text: String, detail: ReportText.Detail = .brief) {
    for statement in StatementReader.statements(in: [text]) {
      guard case .success(.session(let command)) = statement.action else {
        fatalError("not a session command: \(text)")
      }
      let report = session.run(command)
      precondition(report.isOK, "\(text): \(report.diagnostics)")
      _ = ReportText(style: Style(), detail: detail).lines(for: report).map(\.plainText)
    }
  }

  func scroll() {
    offset = (offset + Self.scrollDistance) % Self.scrollLimit
    run("scroll to \(offset)")
  }
}
