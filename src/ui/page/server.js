// Every answer comes from the program: the page plans nothing itself.

async function ask(path, body) {
  let response;
  try {
    response = await fetch(path, body === undefined ? {} : { method: "POST", body });
  } catch {
    throw new Error("pixroute does not answer. It may have stopped, or the file may be over 200 MB.");
  }
  if (!response.ok) {
    const isJson = response.headers.get("Content-Type") === "application/json";
    throw new Error(isJson ? (await response.json()).message : await response.text());
  }
  return response;
}

export const fetchState = async () => (await ask("state")).json();

export async function sendPicture(file, page) {
  return (await ask(`picture?${new URLSearchParams({ name: file.name, page })}`, file)).json();
}

export const fetchPicture = async () => (await ask("picture.png")).blob();

export const runJob = (command, options, format) => ask(`job.${format}`, JSON.stringify({ command, options }));

/** Runs `work` one call at a time. Calls made meanwhile become one more, so a drag never queues up. */
export function latestOnly(work) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) {
      return;
    }
    running = true;
    document.body.classList.add("busy");
    while (wanted) {
      wanted = false;
      await work(() => wanted);
    }
    document.body.classList.remove("busy");
    running = false;
  };
}
