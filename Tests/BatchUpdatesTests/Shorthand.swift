import BatchUpdates

func item(_ section: Int, _ item: Int) -> ItemPath { ItemPath(section, item) }

func section(_ section: Int) -> ItemPath { ItemPath(section: section) }

/// A path as UIKit prints it, spelled here apart from the code under test.
func printed(_ section: Int, _ item: Int) -> String {
  "<NSIndexPath: 0x0> {length = 2, path = \(section) - \(item)}"
}

func judge(
  _ updates: [Update], from before: [Int], to after: [Int], iOS major: Int = 18, _ minor: Int = 0
) -> Verdict {
  Batch(updates, before: before, after: after, version: SystemVersion(major, minor)).validate()
}

/// Every order of every subset of the values.
func arrangements(of values: [Int]) -> [[Int]] {
  var found: [[Int]] = [[]]
  for first in values {
    let others = values.filter { $0 != first }
    found += arrangements(of: others).map { [first] + $0 }
  }
  return found
}
