import Foundation
import Platform
import Reports

/// Standard output and standard error.
enum Console {
  /// Ends the process if standard output fails, because there is then no one left to tell.
  static func print(_ text: String) {
    do {
      try Descriptor.output.send(text)
    } catch {
      // A reader such as `head` closes the pipe on purpose, which is not worth a word.
      let isClosedPipe = (error as? SystemError)?.code == EPIPE
      if !isClosedPipe { complain("cannot write the output: \(error)") }
      exit(ExitStatus.failure.rawValue)
    }
  }

  static func complain(_ message: String) {
    try? Descriptor.error.send("cvsh: \(message.printable)\n")
  }
}

extension [String] {
  /// These lines, with a newline after each.
  var asText: String { map { $0 + "\n" }.joined() }
}
