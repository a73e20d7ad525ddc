/// A file for the user to fill in, when a layout cannot be made or wired by guessing.
struct SetupFile {
  let plan: LoadPlan

  var text: String {
    let protocols = plan.wiring.conformances.map(\.adopted)
    let conformances = Conformance.all(to: protocols, for: .user, in: plan.project)
    return (["import UIKit"] + conformances.map(\.code) + [function]).joined(separator: "\n\n")
  }

  private var function: String {
    let reachable = plan.wiring.properties.filter { !$0.member.isPrivate }
    let statements =
      ["let layout = \(expression)"]
      + reachable.map { "layout." + $0.assignment }
      + ["return layout"]
    return """
      func makeLayout() -> UICollectionViewLayout {
        \(statements.joined(separator: "\n  "))
      }
      """
  }

  /// Swift that makes the layout, with a placeholder for each argument that is unknown.
  private var expression: String {
    switch plan.entry {
    case .factory(let factory, _):
      factory.template
    case .initializer(let layoutClass):
      plan.entry.expression(in: plan.project) ?? callWithPlaceholders(of: layoutClass)
    }
  }

  private func callWithPlaceholders(of layoutClass: Scope) -> String {
    let parameters = plan.project.requiredArguments(of: layoutClass).first ?? []
    let arguments = parameters.arguments { parameter in
      plan.project.isProtocol(parameter.type.name) ? App.instance : "<#\(parameter.type.text)#>"
    }
    return "\(layoutClass.name)(\(arguments))"
  }
}
