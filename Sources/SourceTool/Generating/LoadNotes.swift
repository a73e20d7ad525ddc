/// What a load tells the user: what was loaded, what was wired and what was left out.
struct LoadNotes {
  private static let mostLossesListed: Int = 6

  let plan: LoadPlan

  var lines: [String] { delegateLines + closureLines + lossLines }

  private var delegateLines: [String] {
    let conformances = plan.wiring.conformances
    guard !conformances.isEmpty else { return ["Loaded \(plan.entry.summary)."] }

    let protocols = conformances.map(\.adopted.name).joined(separator: ", ")
    let heading = "Loaded \(plan.entry.summary), and wired \(protocols) through \(routes):"
    return list(conformances.flatMap(\.notes), under: heading)
  }

  /// How the layout reaches its delegate.
  private var routes: String {
    var routes = plan.wiring.properties.map { "its \($0.member.name) property" }
    if plan.wiring.usesViewsDelegate {
      routes.append("the view's delegate")
    }
    return routes.isEmpty ? "its initialiser" : routes.joined(separator: " and ")
  }

  private var closureLines: [String] {
    let closures = plan.wiring.closures
    return closures.isEmpty ? [] : list(closures.map(\.note), under: "Set its closures:")
  }

  private var lossLines: [String] {
    guard !plan.losses.isEmpty else { return [] }

    var losses = plan.losses.prefix(Self.mostLossesListed).joined(separator: ", ")
    let unlisted = plan.losses.count - Self.mostLossesListed
    if unlisted > 0 {
      losses += " and \(unlisted) more"
    }
    let reason = "The files do not compile whole here"
    return ["\(reason), so what the layout does not use was left out: \(losses)."]
  }

  private func list(_ lines: [String], under heading: String) -> [String] {
    [heading] + lines.map { "  " + $0 }
  }
}
