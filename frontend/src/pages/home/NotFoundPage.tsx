import { CodeForm } from "./CodeForm";
import { Fan } from "./Fan";

export default function NotFoundPage() {
  return (
    <main class="page stack part-page">
      <header class="home-hero">
        <Fan cards="9C TD 9S 9H TC" />
        <h1>Nothing to play here</h1>
        <p>{document.body.dataset.missing || "There is nothing at this address."}</p>
      </header>
      <CodeForm />
      <a class="button primary part-big" href="/">
        Go to the home page
      </a>
    </main>
  );
}
