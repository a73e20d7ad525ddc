import Foundation
import Platform

/// Runs another program for a benchmark.
enum Program {
  private static let pollingMicroseconds: useconds_t = 50

  /// Waits for it with its output thrown away. A failure stops the benchmarks.
  static func run(_ arguments: [String], environment: [String: String] = [:]) {
    guard let sink = try? Descriptor(opening: "/dev/null", flags: O_WRONLY),
      let child = try? Child(arguments, environment: environment, descriptors: [sink, .error])
    else { fatalError("cannot start \(arguments[0])") }

    while !child.hasEnded {
      usleep(pollingMicroseconds)
    }
    sink.release()
    precondition(child.finish() == .exited(0), "\(arguments) failed")
  }

  /// Its peak resident size, or NaN if that cannot be read.
  ///
  /// Python starts it, since a child of this large process would begin with that memory counted.
  static func peakBytes(of arguments: [String]) -> Double {
    let script = """
      import resource, subprocess, sys
      subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
      unit = 1 if sys.platform == "darwin" else 1024
      print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit)
      """
    let python = Locations.program(named: "python3") ?? "python3"
    guard let result = try? Child.run([python, "-c", script] + arguments) else { return .nan }
    return Double(result.output.trimmingCharacters(in: .whitespacesAndNewlines)) ?? .nan
  }
}
