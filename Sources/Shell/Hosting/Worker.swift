import Foundation
import Platform
import Reports
import Simulation

/// The shell's side of one worker process.
@MainActor
final class Worker {
  /// Why a command gave no report. The worker is gone after each.
  enum Mishap {
    case interrupted
    case timedOut
    case ended(Child.Ending)
  }

  /// What was heard of one command.
  struct Exchange {
    var report: Report?
    var mishap: Mishap?
    var output: WorkerOutput = WorkerOutput()
    /// The commands of the scratch session that was running, and what had been found by then.
    var scratch: [Command] = []
    var findings: [Diagnostic] = []
  }

  private static let backtraceOptions: String =
    "enable=yes,interactive=no,color=no,threads=crashed,registers=none,images=none,limit=48,top=8,sanitize=no,timeout=0s"

  private let child: Child
  private let orders: Descriptor
  private let replies: Descriptor
  private let printed: Descriptor
  private let lifeline: Descriptor
  private var buffer: LineBuffer = LineBuffer()
  private var pendingRestore: Journal?
  private(set) var isAlive: Bool = true

  init(journal: Journal) throws {
    let pipes: [(reading: Descriptor, writing: Descriptor)] = try (0..<4).map { _ in try Descriptor.makePipe() }
    let theirs: [Descriptor] = [pipes[0].writing, pipes[1].reading, pipes[2].writing, pipes[3].reading]
    defer { for descriptor in theirs { descriptor.release() } }
    (printed, orders, replies, lifeline) = (pipes[0].reading, pipes[1].writing, pipes[2].reading, pipes[3].writing)
    child = try Child(
      [Locations.executable, WorkerChannel.argument], environment: ["SWIFT_BACKTRACE": Self.backtraceOptions],
      descriptors: [theirs[0]] + theirs)
    pendingRestore = journal
  }

  @discardableResult
  func stop() -> Child.Ending {
    guard isAlive else { return .exited(0) }
    isAlive = false
    for descriptor in [orders, replies, printed, lifeline] { descriptor.release() }
    return child.finish()
  }

  /// The time limit starts again with each sign of progress.
  func run(_ request: Request, timeLimit: Double?) -> Exchange {
    var exchange: Exchange = Exchange()
    for order in (pendingRestore.map { [WorkerOrder.restore($0)] } ?? []) + [.run(request)] {
      // If the worker has gone, the wait below finds that out.
      try? WorkerChannel.encode(order).withUnsafeBytes(orders.send)
    }
    pendingRestore = nil

    var lastProgress: Date = Date()
    while exchange.report == nil, exchange.mishap == nil {
      let ready: [Bool] = Descriptor.waitFor([replies, printed], seconds: 0.05)
      if ready[1], let bytes = try? printed.readSome() { exchange.output.append(bytes) }
      let bytes: [UInt8]? = ready[0] ? try? replies.readSome() : nil
      buffer.append(bytes ?? [])
      while let line = buffer.nextLine() {
        take(line, into: &exchange)
        lastProgress = Date()
      }
      if exchange.report != nil { break }
      if Terminal.isInterrupted {
        stop()
        exchange.mishap = .interrupted
      } else if bytes?.isEmpty == true || (!ready[0] && child.hasEnded) {
        hearOut(&exchange)
        exchange.mishap = .ended(stop())
      } else if let timeLimit, buffer.pendingCount == 0, Date().timeIntervalSince(lastProgress) > timeLimit {
        // A crash may still be writing its backtrace. Otherwise the signal asks for one, which names the loop.
        let hasCrashed: Bool = exchange.output.lastWords.contains("*** Signal")
        if !hasCrashed { child.signal(SIGQUIT) }
        hearOut(&exchange)
        let ending: Child.Ending = stop()
        exchange.mishap = hasCrashed ? .ended(ending) : .timedOut
      }
    }
    while isAlive, Descriptor.waitFor([printed], seconds: 0)[0], Date().timeIntervalSince(lastProgress) < 0.2,
      let bytes = try? printed.readSome(), !bytes.isEmpty
    {
      exchange.output.append(bytes)
    }
    return exchange
  }

  private func take(_ line: [UInt8], into exchange: inout Exchange) {
    switch try? WorkerChannel.decode(WorkerReply.self, from: line) {
    case .report(let report): exchange.report = report
    case .progress(.restart): exchange.scratch = []
    case .progress(.step(let command)): exchange.scratch.append(command)
    case .progress(.finding(let finding)): exchange.findings.append(finding)
    case .progress(.replayed), nil: break
    }
  }

  /// Reads what a dying worker still has to say, for a few seconds at most.
  private func hearOut(_ exchange: inout Exchange) {
    let deadline: Date = Date(timeIntervalSinceNow: 4)
    while Date() < deadline, !Terminal.isInterrupted {
      let hasEnded: Bool = child.hasEnded
      let bytes: [UInt8] =
        Descriptor.waitFor([printed], seconds: hasEnded ? 0 : 0.01)[0] ? (try? printed.readSome()) ?? [] : []
      exchange.output.append(bytes)
      if bytes.isEmpty, hasEnded { return }
    }
  }
}
