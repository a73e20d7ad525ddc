/// What the program tells its caller.
enum ExitStatus: Int32 {
  case success = 0
  /// An error, an exception or a mismatch.
  case failure = 1
  case wrongUsage = 2
}
