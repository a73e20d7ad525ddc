import Foundation

/// A figure and its baseline, both in seconds or both in bytes.
struct Comparison {
  let figure: Double
  let baseline: Double

  var inMilliseconds: String {
    String(format: "%.3f ms against %.3f ms", figure * 1e3, baseline * 1e3)
  }

  var inMegabytes: String {
    String(format: "%.1f MB against %.1f MB", figure / 1e6, baseline / 1e6)
  }

  /// The median time of each. They take turns, so that a busy moment of the machine falls on both.
  @MainActor
  static func timing(rounds: Int, _ work: () -> Void, against baseline: () -> Void) -> Comparison {
    let clock = ContinuousClock()
    var workTimes: [Duration] = []
    var baselineTimes: [Duration] = []
    for _ in 0..<rounds {
      workTimes.append(clock.measure(work))
      baselineTimes.append(clock.measure(baseline))
    }
    return Comparison(figure: medianSeconds(workTimes), baseline: medianSeconds(baselineTimes))
  }

  private static func medianSeconds(_ times: [Duration]) -> Double {
    times.sorted()[times.count / 2] / .seconds(1)
  }
}
