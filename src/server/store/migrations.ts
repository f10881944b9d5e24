import { sql, type Migration } from "kysely";

/** Each runs whole or not at all. */
const statements = (...steps: string[]): Migration => ({
  up: (database) =>
    database.transaction().execute(async (transaction) => {
      for (const step of steps) await sql.raw(step).execute(transaction);
    }),
});

/** Run once each, in the order of their names. None is ever changed or removed after a release. */
export const migrations: Record<string, Migration> = {
  "001-first": statements(
    `create table if not exists campaigns (
      id text primary key, name text not null, game text not null, invite text not null unique, founded text not null)`,
    `create table if not exists commits (
      campaign text not null, version integer not null, seat text not null, command text not null,
      at text not null, format integer not null, events text not null,
      primary key (campaign, version), unique (campaign, seat, command))`,
    `create table if not exists journal (
      row integer primary key, campaign text not null, version integer not null, position integer not null,
      reader text not null, id text not null, origin integer not null, lasting integer not null,
      struck integer not null default 0, entry text not null, words text not null, about text not null,
      unique (campaign, version, position, reader))`,
    `create index if not exists journal_by_id on journal (id, reader)`,
    `create virtual table if not exists journal_words using fts5 (
      words, content = 'journal', content_rowid = 'row', tokenize = 'unicode61 remove_diacritics 2')`,
    `create trigger if not exists journal_written after insert on journal begin
      insert into journal_words (rowid, words) values (new.row, new.words); end`,
    `create table if not exists snapshots (
      campaign text not null, version integer not null, shape integer not null, state text not null,
      primary key (campaign, version))`,
    `create table if not exists tokens (hash text primary key, campaign text not null, seat text not null)`,
    `create index if not exists tokens_by_seat on tokens (campaign, seat)`,
  ),
  "002-by-post": statements(
    `alter table journal add column kind text not null default 'card'`,
    `alter table journal add column scene text not null default ''`,
    `update journal set kind = entry ->> 'voice' where entry ->> 'kind' = 'post'`,
    `create index journal_in_order on journal (campaign, row)`,
    `create index journal_by_kind on journal (campaign, kind, row)`,
    `create index journal_by_scene on journal (campaign, scene, row)`,
    `insert into journal_words (journal_words, rank) values ('secure-delete', 1)`,
    `create trigger journal_revised after update of words on journal begin
      insert into journal_words (journal_words, rowid, words) values ('delete', old.row, old.words);
      insert into journal_words (rowid, words) values (new.row, new.words); end`,
    `create table bookmarks (
      campaign text not null, seat text not null, row integer not null, entry text not null,
      primary key (campaign, seat))`,
    `create table jobs (
      id text primary key, campaign text not null, due integer not null, attempts integer not null, work text not null)`,
    `create index jobs_by_due on jobs (due)`,
    `create table receivers (
      id text primary key, campaign text not null, seat text not null, url text not null, added integer not null,
      device text, problem text)`,
    `create index receivers_by_seat on receivers (campaign, seat)`,
    `create table secrets (name text primary key, value text not null)`,
  ),
  "003-proofs": statements(
    `create table proofs (
      campaign text not null, version integer not null, id text not null, proof text not null,
      primary key (campaign, version), unique (campaign, id))`,
  ),
};
