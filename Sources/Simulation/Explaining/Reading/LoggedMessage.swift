import BatchUpdates

/// One of the view's own messages as it was found in a log, whole or cut short.
struct LoggedMessage {
  let template: MessageTemplate
  /// Fewer than the template has, if the log is cut short.
  let numbers: [Int]
  let isWhole: Bool
}
