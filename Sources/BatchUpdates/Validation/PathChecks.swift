/// The checks on each reload, delete and insert: it must be in range, and have its path to itself.
struct PathChecks {
  let batch: Batch
  let plan: BatchPlan

  func firstFailure() -> UpdateFailure? {
    reloadFailure() ?? deleteFailure() ?? insertFailure()
  }

  // MARK: Reloads

  private func reloadFailure() -> UpdateFailure? {
    if plan.reloads.isEmpty { return nil }

    var deleteOrigins: [ItemPath: Int] = [:]
    for case (let origin, .delete(let path)) in batch.updates.enumerated() {
      deleteOrigins[path] = origin
    }

    for reload in plan.reloads {
      guard let delete = deleteOrigins[reload.source] else { continue }
      return UpdateFailure(.deleteAndReload, reload.source.numbers, at: [reload.origin, delete])
    }
    return nil
  }

  // MARK: Deletes

  private func deleteFailure() -> UpdateFailure? {
    let moveOrigins = Dictionary(keepingFirstOf: plan.moves.map { ($0.source, $0.origin) })
    for delete in plan.deletes {
      if let move = moveOrigins[delete.path] {
        return conflict(deleting: delete.path, origins: [delete.origin, move])
      }
      if !delete.path.exists(in: batch.countsBefore) {
        return outOfRange(deleting: delete.path, origins: [delete.origin])
      }
    }
    return nil
  }

  private func conflict(deleting path: ItemPath, origins: [Int]) -> UpdateFailure {
    if path.isSection { return UpdateFailure(.deleteAndMoveSection, [path.section], at: origins) }
    return UpdateFailure(.deleteAndMoveItem, path.numbers, at: origins)
  }

  private func outOfRange(deleting path: ItemPath, origins: [Int]) -> UpdateFailure {
    let counts = batch.countsBefore
    if path.isSection {
      return UpdateFailure(.deleteMissingSection, [path.section, counts.count], at: origins)
    }
    guard counts.indices.contains(path.section) else {
      let numbers = [path.item, path.section, counts.count]
      return UpdateFailure(.deleteFromMissingSection, numbers, at: origins)
    }
    let numbers = [path.item, path.section, counts[path.section]]
    return UpdateFailure(.deleteMissingItem, numbers, at: origins)
  }

  // MARK: Inserts

  private func insertFailure() -> UpdateFailure? {
    let moveOrigins = Dictionary(keepingFirstOf: plan.moves.map { ($0.destination, $0.origin) })
    for insert in plan.checkedInserts {
      if let move = moveOrigins[insert.path] {
        return conflict(inserting: insert.path, origins: [insert.origin, move])
      }
      if !insert.path.exists(in: batch.countsAfter) {
        return outOfRange(inserting: insert.path, origins: [insert.origin])
      }
    }
    return nil
  }

  private func conflict(inserting path: ItemPath, origins: [Int]) -> UpdateFailure {
    if path.isSection { return UpdateFailure(.insertAndMoveSection, [path.section], at: origins) }
    return UpdateFailure(.insertAndMoveItem, path.numbers, at: origins)
  }

  private func outOfRange(inserting path: ItemPath, origins: [Int]) -> UpdateFailure {
    let counts = batch.countsAfter
    if path.isSection {
      return UpdateFailure(.insertMissingSection, [path.section, counts.count], at: origins)
    }
    guard counts.indices.contains(path.section) else {
      let numbers = [path.item, path.section, counts.count]
      return UpdateFailure(.insertIntoMissingSection, numbers, at: origins)
    }
    let numbers = [path.item, path.section, counts[path.section], path.section]
    return UpdateFailure(.insertMissingItem, numbers, at: origins)
  }
}

extension ItemPath {
  /// The two numbers that stand for the path in a message.
  var numbers: [Int] { [section, item] }
}
