import SourceExchange

/// All that is decided about a load: what is compiled, which layout is made, and how it is wired.
struct LoadPlan {
  let project: Project
  let entry: Entry
  let wiring: Wiring
  /// What was pruned from the files, in words.
  let losses: [String]

  init(_ request: LoadRequest) throws(Refusal) {
    let whole = Project(request.files)
    let wholeEntry = try EntryChooser(whole).entry(named: request.className)

    switch request.extent {
    case .wholeFiles:
      project = whole
      entry = wholeEntry
      losses = []
    case .whatTheLayoutUses:
      let pruner = Pruner(whole, keeping: wholeEntry.roots)
      project = Project(pruner.files)
      entry = try EntryChooser(project).entry(named: request.className)
      losses = pruner.losses
    }
    wiring = Wiring(for: entry, in: project)
  }

  /// The Swift for the compiler, unless something is missing that only the user can give.
  func prepared() throws(Refusal) -> PreparedLoad {
    let setupFile = SetupFile(plan: self).text
    guard let expression = entry.expression(in: project) else {
      throw .needsArguments(layout: entry.name, setupFile: setupFile)
    }
    let unanswered = wiring.conformances.flatMap(\.unanswered)
    guard unanswered.isEmpty else {
      throw .needsAnswers(requirements: unanswered, setupFile: setupFile)
    }

    let library = LibrarySource(plan: self, making: expression)
    return PreparedLoad(
      name: entry.name,
      notes: LoadNotes(plan: self).lines,
      sources: library.texts(withSettings: true),
      sourcesWithoutSettings: library.texts(withSettings: false),
      setupFile: setupFile,
      declaredTypes: project.declaredTypes)
  }
}
