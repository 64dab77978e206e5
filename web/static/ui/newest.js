// The rule for forms that Python's answers rewrite: an answer never undoes what was entered later.

/**
 * Makes a filter for one form's answers. An answer that a later request has overtaken never settles.
 * @returns {<T>(answer: Promise<T>) => Promise<T>}
 */
export function newestOnly() {
  /** @type {unknown} */
  let newest;
  return (answer) => {
    newest = answer;
    return answer.finally(() => answer === newest || new Promise(() => {}));
  };
}
