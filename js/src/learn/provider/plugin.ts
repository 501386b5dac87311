// Asks a provider to validate a configuration, over Terraform's plugin protocol. That takes a millisecond, where a run
// of `terraform validate` takes seconds. The provider is never configured, so it needs no credentials and no network.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type ClientHttp2Session, connect } from "node:http2";
import { createConnection } from "node:net";
import { createInterface } from "node:readline";
import { encode } from "@msgpack/msgpack";
import { PbfReader, PbfWriter } from "pbf";
import { UsageError } from "../../errors.js";
import type { Section } from "./schema.js";

const ENVIRONMENT = {
  TF_PLUGIN_MAGIC_COOKIE: "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
  PLUGIN_PROTOCOL_VERSIONS: "5,6",
  TF_LOG: "off",
  TF_LOG_SDK: "off",
  // The large providers would spend most of their time collecting garbage.
  GOGC: "400",
};

/** In versions 5 and 6 of the protocol. */
const METHODS: Record<Section, [string, string]> = {
  resource_schemas: ["ValidateResourceTypeConfig", "ValidateResourceConfig"],
  data_source_schemas: ["ValidateDataSourceConfig", "ValidateDataResourceConfig"],
  ephemeral_resource_schemas: ["ValidateEphemeralResourceConfig", "ValidateEphemeralResourceConfig"],
};

const ANSWER_MS = 120_000;
const FRAME_HEADER_BYTES = 5;
const ERROR = 1;
const WRITE_ONLY_ALLOWED = 2;

export interface Refusal {
  summary: string;
  detail: string;
  /** The names on the way to the argument. Only their start can be trusted: see `Slot.reportedAt`. */
  names: string[];
}

export class Plugin {
  private constructor(
    private readonly child: ChildProcess,
    private readonly session: ClientHttp2Session,
    private readonly protocol: string,
  ) {}

  /** `scratch` is its working folder and its home, and holds its socket. */
  static async start(program: string, scratch: string): Promise<Plugin> {
    const env = { ...ENVIRONMENT, HOME: scratch, TMPDIR: scratch };
    const child = spawn(program, { cwd: scratch, env, stdio: ["ignore", "pipe", "ignore"] });
    const signal = AbortSignal.timeout(ANSWER_MS);
    const started = [once(createInterface(child.stdout), "line", { signal }), once(child, "exit")];
    const [greeting] = await Promise.race(started).catch(() => []);
    const [, protocol = "", network, address = ""] = String(greeting).split("|");
    if (!["5", "6"].includes(protocol)) {
      child.kill("SIGKILL");
      throw new UsageError(`${program} does not start as a Terraform provider`);
    }
    const socket = () =>
      network === "unix" ? createConnection(address) : createConnection(Number(address.split(":").pop()), "127.0.0.1");
    // A lost connection fails the calls that are under way.
    const session = connect("http://localhost", { createConnection: socket }).on("error", () => {});
    return new Plugin(child, session, protocol);
  }

  stop(): void {
    this.session.destroy();
    this.child.kill("SIGKILL");
  }

  async validate(section: Section, type: string, config: unknown): Promise<Refusal[]> {
    const request = new PbfWriter();
    request.writeStringField(1, type);
    request.writeMessage(2, (packed: Uint8Array, value) => value.writeBytesField(1, packed), encode(config));
    request.writeMessage(3, (_, capabilities) => capabilities.writeBooleanField(WRITE_ONLY_ALLOWED, true), {});
    const method = METHODS[section][this.protocol === "5" ? 0 : 1];
    return refusals(await this.call(`/tfplugin${this.protocol}.Provider/${method}`, request.finish()));
  }

  private call(path: string, message: Uint8Array): Promise<Uint8Array> {
    const header = Buffer.alloc(FRAME_HEADER_BYTES);
    header.writeUInt32BE(message.length, 1);
    return new Promise((resolve, reject) => {
      const headers = { ":method": "POST", ":path": path, "content-type": "application/grpc", te: "trailers" };
      const stream = this.session.request(headers);
      const chunks: Buffer[] = [];
      stream.setTimeout(ANSWER_MS, () => stream.destroy());
      stream.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
      stream.on("close", () => {
        if (chunks.length > 0) resolve(Buffer.concat(chunks).subarray(FRAME_HEADER_BYTES));
        else reject(new Error("the provider gave no answer"));
      });
      stream.end(Buffer.concat([header, message]));
    });
  }
}

/** The messages under one field number of a protocol buffer. */
function parts(message: Uint8Array, field: number): Uint8Array[] {
  return new PbfReader(message).readFields<Uint8Array[]>((tag, found, reader) => {
    if (tag === field) found.push(reader.readBytes());
  }, []);
}

function refusals(response: Uint8Array): Refusal[] {
  const text = (message: Uint8Array, field: number) => Buffer.concat(parts(message, field)).toString();
  const severity = (diagnostic: Uint8Array) =>
    new PbfReader(diagnostic).readFields<number[]>((tag, found, reader) => {
      if (tag === 1) found.push(reader.readVarint());
    }, [])[0];
  return parts(response, 1)
    .filter((diagnostic) => severity(diagnostic) === ERROR)
    .map((diagnostic) => ({
      summary: text(diagnostic, 2),
      detail: text(diagnostic, 3),
      names: parts(diagnostic, 4).flatMap((path) => parts(path, 1).flatMap((step) => text(step, 1) || [])),
    }));
}
