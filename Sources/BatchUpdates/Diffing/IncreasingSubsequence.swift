/// The last value of an increasing run, and where it stands in the input.
private struct RunEnd {
  let value: Int
  let index: Int
}

/// Marks one longest strictly increasing subsequence of the values that are present.
///
/// What is marked keeps its order and need not move, so the rest are the fewest moves.
///
/// - Complexity: O(n log n), and O(n) for values that are nearly in order.
func longestIncreasingSubsequence(of values: [Int?]) -> [Bool] {
  // A plain number, because an array of optionals would take twice the memory.
  let noIndex = -1
  var predecessors = Array(repeating: noIndex, count: values.count)

  // For each length, from 1 up, the run of that length which ends lowest.
  var ends: [RunEnd] = []
  for case (let index, let value?) in values.enumerated() {
    let end = RunEnd(value: value, index: index)
    if let longest = ends.last, longest.value >= value {
      let place = ends.indices.partitionPoint { ends[$0].value >= value }
      if place > 0 { predecessors[index] = ends[place - 1].index }
      ends[place] = end
    } else {
      predecessors[index] = ends.last?.index ?? noIndex
      ends.append(end)
    }
  }

  var marks = Array(repeating: false, count: values.count)
  var index = ends.last?.index ?? noIndex
  while index != noIndex {
    marks[index] = true
    index = predecessors[index]
  }
  return marks
}
