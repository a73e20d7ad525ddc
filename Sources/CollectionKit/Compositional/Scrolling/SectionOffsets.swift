/// How far each orthogonal section is scrolled sideways.
///
/// It keeps a distance from each section's first resting place, and not an offset, because that
/// place moves when the section is solved again.
struct SectionOffsets: Equatable {
  private var distances: [Int: CGFloat] = [:]

  /// The offset that the section rests at, which is 0 unless it is orthogonal.
  @MainActor
  func offset(of section: SolvedSection) -> CGFloat {
    guard section.isOrthogonal else { return 0 }
    let distance = distances[section.index] ?? 0
    return section.restingOffset(near: section.offsetRange.lowerBound + distance)
  }

  /// How far the section rests from its start.
  @MainActor
  func distance(of section: SolvedSection) -> CGFloat {
    offset(of: section) - section.offsetRange.lowerBound
  }

  /// Scrolls to the resting place nearest that distance, and returns whether the section moved.
  @MainActor
  mutating func scroll(_ section: SolvedSection, to wanted: CGFloat) -> Bool {
    let oldDistance = distance(of: section)
    let start = section.offsetRange.lowerBound
    let newDistance = section.restingOffset(near: start + wanted) - start
    distances[section.index] = newDistance
    return newDistance != oldDistance
  }

  /// Moves each distance to where its section is after a batch.
  @MainActor
  mutating func follow(_ mapping: UpdateMapping) {
    // In order, so that a batch which maps two sections to one place always keeps the same one.
    var moved: [Int: CGFloat] = [:]
    for oldSection in distances.keys.sorted() {
      guard let section = mapping.section(after: oldSection), moved[section] == nil else {
        continue
      }
      moved[section] = distances[oldSection]
    }
    distances = moved
  }
}
