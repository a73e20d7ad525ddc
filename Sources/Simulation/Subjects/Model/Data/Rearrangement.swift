import BatchUpdates
import Reports

/// Takes a model through a batch's deletes, inserts and moves in the order that UIKit advises.
///
/// Each move is a delete and an insert. Deletes go first, descending, then inserts, ascending.
struct Rearrangement {
  private struct Departure {
    let path: ItemPath
    let isMove: Bool
  }

  private struct Arrival {
    let path: ItemPath
    /// Nil for an insert.
    let source: ItemPath?
    /// The update's place in the plan.
    let index: Int
  }

  /// Inserted under an id that may already be in use.
  private(set) var suspectSerials: [Int] = []

  private var departures: [Departure] = []
  private var arrivals: [Arrival] = []
  private let newItems: [Int: NewItem]
  /// Whether a place that does not exist is an error.
  private let isChecked: Bool
  // What has been taken out and waits to arrive, by its old path.
  private var liftedItems: [ItemPath: Int] = [:]
  private var liftedSections: [ItemPath: Model.Section] = [:]

  init(plan: EditPlan, isChecked: Bool) {
    self.newItems = plan.newItems
    self.isChecked = isChecked

    var seenMoves: Set<Update> = []
    for (index, update) in plan.updates.enumerated() {
      switch update {
      case .reload:
        continue
      case .delete(let path):
        departures.append(Departure(path: path, isMove: false))
      case .insert(let path):
        arrivals.append(Arrival(path: path, source: nil, index: index))
      case .move(let source, let destination):
        // UIKit takes a repeated move as one.
        guard seenMoves.insert(update).inserted else { continue }
        departures.append(Departure(path: source, isMove: true))
        arrivals.append(Arrival(path: destination, source: source, index: index))
      }
    }
    departures.sort { $0.path > $1.path }
    arrivals.sort { $0.path < $1.path }
  }

  /// Items leave before their sections do, and arrive after them.
  mutating func apply(to model: inout Model) throws {
    for departure in departures where !departure.path.isSection && model.contains(departure.path) {
      let serial = model.sections[departure.path.section].items.remove(at: departure.path.item)
      if departure.isMove { liftedItems[departure.path] = serial }
    }
    for departure in departures where departure.path.isSection && model.contains(departure.path) {
      liftedSections[departure.path] = model.sections.remove(at: departure.path.section)
    }
    for arrival in arrivals where arrival.path.isSection {
      try placeSection(arrival, in: &model)
    }
    for arrival in arrivals where !arrival.path.isSection {
      try placeItem(arrival, in: &model)
    }
  }

  private func placeSection(_ arrival: Arrival, in model: inout Model) throws {
    if isChecked { try model.requireInsertable(arrival.path) }
    let section =
      if let source = arrival.source {
        liftedSections[source]
      } else {
        try makeSection(newItems[arrival.index] ?? NewItem(), in: &model) as Model.Section?
      }
    guard let section else { return }
    model.sections.insert(section, at: min(arrival.path.section, model.sectionCount))
  }

  private func makeSection(_ new: NewItem, in model: inout Model) throws -> Model.Section {
    if let name = new.id, model.sections.contains(where: { $0.name == name }) {
      throw Diagnostic.error(
        .duplicateID, "there is already a section named \(name)", subject: name)
    }
    return model.makeSection(name: new.id, count: new.itemCount)
  }

  private mutating func placeItem(_ arrival: Arrival, in model: inout Model) throws {
    if isChecked { try model.requireInsertable(arrival.path) }
    guard model.hasSection(arrival.path.section) else { return }

    let serial: Int
    if let source = arrival.source {
      guard let lifted = liftedItems[source] else { return }
      serial = lifted
    } else {
      let claim = model.makeItem(newItems[arrival.index] ?? NewItem())
      if !claim.isNew { suspectSerials.append(claim.serial) }
      serial = claim.serial
    }
    model.sections[arrival.path.section].items.insert(serial, at: arrival.path.item)
  }
}
