import Foundation

/// Shows on a terminal that work is going on, once it has taken long enough to wonder.
package final class Spinner: @unchecked Sendable {
  private struct Work {
    let label: String
    let delay: TimeInterval
    let start: Date = Date()
  }

  private static let frames: [Character] = ["|", "/", "-", "\\"]
  private static let frameDuration: TimeInterval = 0.1
  private static let shared: Spinner? = Terminal.understandsEscapes(.error) ? Spinner() : nil

  /// Guards `work` and `isShowing`, and wakes the drawing thread when the work changes.
  private let condition: NSCondition = NSCondition()
  private var work: Work?
  private var isShowing: Bool = false

  private init() {
    Thread.detachNewThread { [self] in
      Self.blockSignals()
      spin()
    }
  }

  /// Runs `body`, which must not write to the terminal. The spinner shows after `delay` seconds.
  package static func during<Result>(
    _ label: String, after delay: TimeInterval = 1, _ body: () throws -> Result
  ) rethrows -> Result {
    guard let spinner = shared else { return try body() }

    let outerWork = spinner.replaceWork(with: Work(label: label, delay: delay))
    defer { spinner.replaceWork(with: outerWork) }
    return try body()
  }

  /// Returns the work that was going on.
  @discardableResult
  private func replaceWork(with newWork: Work?) -> Work? {
    condition.lock()
    defer { condition.unlock() }

    if isShowing { draw("") }
    isShowing = false

    let oldWork = work
    work = newWork
    condition.signal()
    return oldWork
  }

  /// Keeps signals from this thread, because Ctrl-C has to interrupt the main thread's wait.
  private static func blockSignals() {
    var signals = sigset_t()
    sigfillset(&signals)
    pthread_sigmask(SIG_BLOCK, &signals, nil)
  }

  private func spin() {
    condition.lock()
    while true {
      if work == nil {
        condition.wait()
      } else {
        _ = condition.wait(until: Date(timeIntervalSinceNow: Self.frameDuration))
      }
      drawFrameIfDue()
    }
  }

  private func drawFrameIfDue() {
    guard let work else { return }

    let seconds = Date().timeIntervalSince(work.start)
    guard seconds >= work.delay else { return }

    let frame = Self.frames[Int(seconds / Self.frameDuration) % Self.frames.count]
    draw("\(frame) \(work.label), \(Int(seconds)) s (Ctrl-C stops it)")
    isShowing = true
  }

  private func draw(_ text: String) {
    try? Descriptor.error.send("\r" + text + Terminal.Escape.eraseRestOfLine)
  }
}
