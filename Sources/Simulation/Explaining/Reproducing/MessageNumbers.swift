import BatchUpdates

/// Hands out the numbers of a message, in the order that it states them.
struct MessageNumbers {
  private var remaining: ArraySlice<Int>

  init(_ numbers: [Int]) {
    remaining = numbers[...]
  }

  mutating func number() -> Int {
    remaining.popFirst() ?? 0
  }

  /// "section 3"
  mutating func section() -> ItemPath {
    ItemPath(section: number())
  }

  /// "path = 0 - 3"
  mutating func indexPath() -> ItemPath {
    let section = number()
    return ItemPath(section, number())
  }

  /// "item 3 from section 0"
  mutating func itemInSection() -> ItemPath {
    let item = number()
    return ItemPath(number(), item)
  }
}

/// The numbers of "invalid number of sections".
struct SectionCountNumbers {
  let after: Int
  let before: Int
  let inserted: Int
  let deleted: Int

  init(_ numbers: [Int]) {
    var next = MessageNumbers(numbers)
    after = next.number()
    before = next.number()
    inserted = next.number()
    deleted = next.number()
  }
}

/// The numbers of "invalid number of items in section".
struct ItemCountNumbers {
  let section: Int
  let after: Int
  let before: Int
  let inserted: Int
  let deleted: Int
  let movedIn: Int
  let movedOut: Int

  init(_ numbers: [Int]) {
    var next = MessageNumbers(numbers)
    section = next.number()
    after = next.number()
    before = next.number()
    inserted = next.number()
    deleted = next.number()
    movedIn = next.number()
    movedOut = next.number()
  }

  /// How many updates of each kind name the section.
  var updateCounts: [Int] { [inserted, deleted, movedIn, movedOut] }
}
