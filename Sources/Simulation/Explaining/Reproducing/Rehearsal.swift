import CollectionKit
import Reports

/// Tries a script in a new session before it is offered.
@MainActor
enum Rehearsal {
  /// Whether all goes well until the last command, and that one raises the message.
  static func script(_ commands: [Command], raises message: String) -> Bool {
    guard let last = commands.last else { return false }
    let world = World(services: Services())
    guard !world.execute(.sequence(commands.dropLast())).hasFailed else { return false }

    // An error is the shell's own complaint, and never one of UIKit's messages.
    let raised = world.execute(last).diagnostics.filter { $0.severity != .error }
    return raised.contains { $0.message.contains(message) }
  }
}
