/// The base of views, view controllers and the application. There are no events to respond to.
@preconcurrency @MainActor
open class UIResponder: NSObject {}

// Chat layouts observe these. There is no keyboard, so they are never posted.
extension UIResponder {
  nonisolated public static let keyboardWillShowNotification: Notification.Name =
    .init("UIKeyboardWillShow")
  nonisolated public static let keyboardWillHideNotification: Notification.Name =
    .init("UIKeyboardWillHide")
  nonisolated public static let keyboardWillChangeFrameNotification: Notification.Name =
    .init("UIKeyboardWillChangeFrame")
  nonisolated public static let keyboardFrameEndUserInfoKey: String =
    "UIKeyboardFrameEndUserInfoKey"
}
