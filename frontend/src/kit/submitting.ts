/** A form's `onSubmit`. */
export function submitting(submit: () => void) {
  return (event: Event) => {
    event.preventDefault();
    submit();
  };
}
