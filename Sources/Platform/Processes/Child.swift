import CSystem
import Foundation

/// A program in a process group of its own.
///
/// Ctrl-C does not reach it, and ending it ends all that it started.
package struct Child {
  /// How a process came to its end.
  package enum Ending: Equatable, Sendable {
    case exited(Int)
    case signalled(Int32)
  }

  private static let outputLimit: Int = 64 << 20
  private static let memoryLimit: UInt64 = 2 << 30
  private static let pollingMicroseconds: useconds_t = 500

  private let process: pid_t

  /// Starts the program whose path is the first argument.
  ///
  /// Its standard input is empty, and it gets `descriptors` as its 1, 2, 3 and so on.
  package init(
    _ arguments: [String], environment extra: [String: String] = [:], descriptors: [Descriptor]
  ) throws {
    let emptyInput = try Descriptor(opening: "/dev/null", flags: O_RDONLY)
    defer { emptyInput.release() }

    let environment = ProcessInfo.processInfo.environment.merging(extra) { _, new in new }
    let argumentList = CStringList(arguments)
    let variableList = CStringList(environment.map { name, value in "\(name)=\(value)" })
    defer {
      argumentList.release()
      variableList.release()
    }

    let numbers = ([emptyInput] + descriptors).map(\.number)
    let count = Int32(numbers.count)
    process = cvsh_spawn(argumentList.pointers, variableList.pointers, numbers, count)
    guard process >= 0 else { throw SystemError() }
  }

  package var hasEnded: Bool { cvsh_has_ended(process) }

  package func signal(_ number: Int32) {
    kill(process, number)
  }

  /// Kills it if it is still running, and waits for it. Call this once.
  @discardableResult
  package func finish() -> Ending {
    let status = cvsh_reap(process)
    return status < 0 ? .signalled(-status) : .exited(Int(status))
  }

  /// Runs a program to its end, and gives both of its outputs as one. Nil if Ctrl-C stopped it.
  package static func run(_ arguments: [String]) throws -> (ending: Ending, output: String)? {
    let pipe = try Descriptor.makePipe()
    defer { pipe.reading.release() }

    // Reading would never end while this process held the writing end open.
    let started = Result { try Child(arguments, descriptors: [pipe.writing, pipe.writing]) }
    pipe.writing.release()
    let child = try started.get()

    let output = try? pipe.reading.readAll(limit: outputLimit)
    while output != nil, !child.hasEnded, !Terminal.isInterrupted {
      usleep(pollingMicroseconds)
    }

    let ending = child.finish()
    guard !Terminal.isInterrupted else { return nil }
    return (ending, String(decoding: output ?? [], as: UTF8.self))
  }

  // MARK: For the child's own use

  /// Ends this process when `lifeline` closes, as it does however the parent dies.
  package static func followParent(lifeline: Descriptor) {
    cvsh_follow_parent(lifeline.number)
  }

  /// Readies this process for code that may crash, or allocate without end.
  package static func confine() {
    cvsh_confine(min(memoryLimit, ProcessInfo.processInfo.physicalMemory / 2))
  }
}
