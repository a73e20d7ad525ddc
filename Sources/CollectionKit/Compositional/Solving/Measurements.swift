/// The sizes that views have asked for, kept by section so that each section can be solved alone.
struct Measurements {
  private var sections: [Int: [ElementKey: CGSize]] = [:]

  var isEmpty: Bool { sections.isEmpty }

  func size(of key: ElementKey) -> CGSize? { sections[key.path.section]?[key] }

  func sizes(inSection section: Int) -> [ElementKey: CGSize] { sections[section] ?? [:] }

  mutating func record(_ size: CGSize, for key: ElementKey) {
    sections[key.path.section, default: [:]][key] = size
  }

  /// Moves each size to where its view is after a batch, and forgets those of deleted views.
  @MainActor
  mutating func follow(_ mapping: UpdateMapping) {
    var all: [ElementKey: CGSize] = [:]
    for (key, size) in sections.values.joined() {
      all[key] = size
    }

    sections = [:]
    for (key, size) in mapping.carrying(all) {
      record(size, for: key)
    }
  }
}
